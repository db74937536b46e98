// Usage: node visit.mjs FOLDER. Visits the pages that page_test has left in FOLDER as a user would, saves pictures there,
// and prints what it saw as JSON.
import { openBrowser } from './browser.mjs';

const browser = await openBrowser(process.argv[2]);
const { heard, send, evaluate, pass, until, status, screenshot, picture, words, boxOf } = browser;
const { load, changeHash, resize, mouse, touch, drag, click, tap, press } = browser;
const seen = {};

const frozen = 'time=3&quality=standard&paused';
const running = 'time=3&quality=standard&scale=1';
const label = (id) => evaluate(`document.getElementById('${id}').textContent`);
const middleOf = (id) => boxOf(id).then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
const isFullscreen = () => evaluate('document.fullscreenElement !== null');
/** Pictures what `act` does to the paused scene, and goes back. */
const tryOut = async (name, act) => {
    await act();
    await picture(name);
    await press('Home');
    await pass();
};

async function wrongAddresses() {
    await resize(480, 270);
    await load('gale', 'time=Infinity&scale=50&quality=best&paused');
    seen.loaded = await status();
    seen.title = await evaluate('document.querySelector("h1").textContent');
    await picture('wrong-at-load');
    for (const [i, wrong] of ['scale=-1&time=1e300', 'scale=0&time=', 'scale=x&time=NaN'].entries()) {
        await changeHash(`${wrong}&paused`);
        await picture(`wrong-${i}`);
    }
}

async function changedAddresses() {
    await changeHash('time=3&quality=high&paused');
    await picture('high');
    await changeHash('quality=standard&scale=0.5');
    await pass();
    seen.changed = `${await label('pause')} ${await evaluate('scene.width')}`;
    await changeHash(frozen);
    await picture('standard');
}

async function lostContext() {
    await evaluate('(window.loser = scene.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext()');
    await until(async () => /still/.test(await status()));
    seen.lost = await status();
    await evaluate('loser.restoreContext()');
    await until(async () => /Drag/.test(await status()));
    await picture('restored');
}

async function mouseAndTrackpad() {
    const scroll = async (deltaX, deltaY, times) => {
        for (let i = 0; i < times; ++i) await mouse('mouseWheel', [240, 60], { deltaX, deltaY });
    };
    await tryOut('sideways', () => scroll(40, 0, 3));
    await tryOut('trackpad', () => scroll(0, -10, 10));
    await tryOut('wheel', () => scroll(0, -100, 1));
    await tryOut('dragged', () => drag([[200, 100], [230, 100], [260, 100], [290, 100]]));
    await tryOut('middle-dragged', () => drag([[200, 100], [227, 100]], 'middle'));
}

async function lookingKeys() {
    await tryOut('left', () => press('ArrowLeft', { times: 5 }));
    await tryOut('panned', () => press('ArrowLeft', { times: 5, shift: true }));
    await tryOut('plus', () => press('Equal'));
    await tryOut('next-view', () => press('KeyV'));
    for (const digit of [2, 3, 4, 5, 1]) {
        await press(`Digit${digit}`);
        await picture(`view-${digit}`);
    }
    await press('Minus');
    await picture('minus');
    await press('Home');
    await picture('home');

    await press('KeyO');
    await changeHash('time=9&quality=standard&paused');
    await tryOut('not-circling', () => {});
}

async function playingKeys() {
    await changeHash(running);
    await picture('unaimed');
    await press('KeyD', { times: 20 });
    await picture('aimed');
    await press('Enter');
    seen.shotByKey = await words();
    await pass(60);
    seen.longAfterShot = await words();

    await changeHash(`${running}&again`);
    await press('KeyL');
    await pass(0.05);
    await picture('cued');

    await changeHash('quality=standard&scale=0.2');
    await click([240, 120]);
    seen.shotByClick = await words();
    await until(() => heard.sounds > 3);
    await press('Space');
    await press('KeyX');
    await pass(2, 8);
    await screenshot('blackout');
    await press('KeyX');
    await pass(2, 8);
    await picture('after-blackout');

    await press('Space', { times: 4 });
    await press('KeyM', { times: 2 });
    seen.held = `${await label('pause')} ${await label('mute')}`;
    await press('Space');
}

async function buttonsAndHelp() {
    await mouse('mouseMoved', [10, 10]);
    await click(await middleOf('full'));
    await until(isFullscreen);
    await press('Space');
    await pass();
    seen.spaceInFullscreen = `${await label('pause')} ${await isFullscreen()}`;
    await press('Space');
    await press('KeyF');
    await until(async () => !(await isFullscreen()));

    await press('F1');
    seen.helpByKey = await words();
    await press('Escape');
    seen.helpClosed = await words();

    await evaluate('mute.focus()');
    await press('Space');
    seen.spaceOnFocusedButton = `${await label('pause')} ${await label('mute')}`;
}

async function turningAPhone() {
    await send('Page.addScriptToEvaluateOnNewDocument', { source: 'Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } })' });
    await resize(180, 320);
    await load('strike', 'time=1.03&quality=standard&paused');
    await picture('upright');
    await resize(320, 180);
    await picture('turned');
    await resize(180, 320);
    await picture('turned-back');

    await changeHash(running);
    await picture('unpointed');
    await mouse('mouseMoved', [140, 190]);
    await picture('pointed');
}

async function repeating() {
    const again = 'time=2&quality=standard&paused';
    await changeHash(again);
    await picture('keyed-camera');
    await drag([[40, 60], [140, 60]]);
    await picture('before-repeat');
    await changeHash('time=3.9&quality=standard&scale=0.2');
    await pass(2.5, 10);
    await picture('repeated');
    await changeHash(again);
    await picture('after-repeat');
    await press('Home');
}

async function fingers() {
    await send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
    await resize(360, 640);
    await changeHash('time=0&quality=standard&scale=0.2');
    await press('KeyZ');
    const pause = await middleOf('pause');
    const boxes = async () => JSON.stringify(await Promise.all(['pause', 'view', 'mute', 'full'].map(boxOf)));
    seen.buttonBoxes = [await boxes()];
    seen.tapped = [];
    for (const id of ['pause', 'pause', 'mute', 'mute']) {
        await tap(await middleOf(id));
        seen.buttonBoxes.push(await boxes());
        seen.tapped.push(await label(id));
    }
    seen.audioSession = await evaluate('navigator.audioSession.type');

    await pass(60);
    seen.idle = await words();
    await tap(pause);
    seen.tapOnFadedButton = await words();

    await resize(640, 300);
    await pass(60);
    const wobble = [[320, 160], [325, 160], [320, 163], [324, 160]];
    await tap(...wobble);
    seen.wobblyTap = await words();
    await pass(60);
    await drag(wobble);
    seen.wobblyClick = await words();

    await resize(180, 320);
    await changeHash('time=2&quality=standard&paused');
    await touch('touchStart', [70, 60], [110, 60]);
    await touch('touchMove', [30, 60], [150, 60]);
    await touch('touchEnd');
    await picture('pinched');
}

async function longTextAndANotch() {
    await changeHash('time=2&quality=standard&scale=0.2&paused');
    await resize(360, 640);
    await send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34, left: 30, right: 30 } });
    await press('KeyZ');
    await pass();
    seen.buttons = await evaluate('[...document.querySelectorAll("footer button")].map((button) => button.getBoundingClientRect().toJSON())');
    await send('Emulation.setSafeAreaInsetsOverride', { insets: {} });
    seen.texts = await evaluate(`[...document.querySelectorAll('header > *')].map((part) => ({
        text: part.textContent,
        top: part.getBoundingClientRect().top,
        isCutWithNoSign: part.scrollHeight > part.clientHeight + 1 && getComputedStyle(part).webkitLineClamp === 'none' }))`);
    await tap(await middleOf('help'));
    seen.helpByTap = await words();
    await send('Emulation.setTouchEmulationEnabled', { enabled: false });
}

async function startingPaused() {
    await resize(320, 180);
    await load('voyage', 'quality=standard&scale=1&paused');
    await picture('voyage-paused');
    await press('Space');
    await picture('voyage-played');
}

async function reducedMotion() {
    await resize(320, 180);
    await send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value: 'reduce' }] });
    await load('voyage', 'quality=standard&scale=1');
    await pass(1, 4);
    await pass(60);
    seen.waiting = await words();
    await picture('voyage-waiting');
    await click(await middleOf('pause'));
    seen.doneWaiting = await words();
    await picture('voyage-done-waiting');
}

async function ownShip() {
    await resize(480, 270);
    await load('model', 'time=3&quality=high&paused');
    await picture('model');
}

async function wallpaper() {
    await load('index', 'quality=standard&scale=0.2');
    await evaluate(`{
        const gl = scene.getContext('webgl2');
        const clear = gl.clear.bind(gl);
        gl.clear = (bits) => ((window.hasDrawn = true), clear(bits));
    }`);
    const after = async (call) => {
        await evaluate(`${call}; window.hasDrawn = false`);
        await pass(0.2, 4);
        return (await evaluate('hasDrawn')) ? 'draws' : 'rests';
    };
    const states = [
        await after('0'),
        await after('wallpaperPropertyListener.setPaused(true)'),
        await after('wallpaperPropertyListener.setPaused(false)'),
        await after(`livelyWallpaperPlaybackChanged('{"IsPaused": true}')`),
        await after(`livelyWallpaperPlaybackChanged('{"IsPaused": false}')`),
        await after('wallpaperPropertyListener.applyGeneralProperties({ fps: 0.0001 })'),
    ];
    seen.wallpaper = `${await evaluate('getComputedStyle(document.querySelector("footer")).display')}: ${states.join(', ')}`;
}

async function withoutWebGl() {
    await send('Page.addScriptToEvaluateOnNewDocument', { source: 'HTMLCanvasElement.prototype.getContext = () => null' });
    await load('gale', '');
    seen.withoutWebGl = await status();
}

// A load takes seconds, so each step goes on from where the last left off.
for (const step of [wrongAddresses, changedAddresses, lostContext, mouseAndTrackpad, lookingKeys, playingKeys, buttonsAndHelp,
    turningAPhone, repeating, fingers, longTextAndANotch, startingPaused, ownShip, wallpaper, reducedMotion, withoutWebGl]) {
    await step().catch((error) => heard.errors.add(`${step.name}: ${error.message}`));
}
console.log(JSON.stringify({ ...seen, ...heard, errors: [...heard.errors] }));
browser.close();
