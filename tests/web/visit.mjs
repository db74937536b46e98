// Usage: node visit.mjs PAGE FOLDER. Visits a page in headless Chromium as a user would, saves screenshots in FOLDER,
// and prints what it saw as JSON.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [page, folder] = process.argv.slice(2);
const browser = spawn('chromium', ['--headless', '--no-sandbox', '--remote-debugging-pipe', `--user-data-dir=${folder}/profile`,
    '--enable-gpu', '--ignore-gpu-blocklist', '--use-gl=angle', '--use-angle=gl-egl', '--no-first-run', '--mute-audio',
    '--disable-background-networking', '--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND'],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'], env: { ...process.env, HOME: folder, TMPDIR: folder } });

const seen = { errors: [], requests: [], sounds: 0 };
const waiting = [];
let unread = '';
browser.stdio[4].on('data', (bytes) => {
    const messages = (unread + bytes).split('\0');
    unread = messages.pop();
    for (const { id, result, method, params } of messages.map((text) => JSON.parse(text))) {
        if (id !== undefined) waiting[id](result);
        if (method === 'Network.requestWillBeSent' && params.type !== 'Document' && !params.request.url.startsWith('data:')) seen.requests.push(params.request.url);
        if (method === 'Runtime.exceptionThrown' || method === 'Runtime.consoleAPICalled') seen.errors.push(JSON.stringify(params).slice(0, 400));
        if (method === 'Log.entryAdded' && (params.entry.level === 'error' || params.entry.text.includes('INVALID'))) seen.errors.push(params.entry.text);
        if (method === 'WebAudio.audioNodeCreated') ++seen.sounds;
    }
});

let sessionId;
const send = (method, params) => new Promise((resolve) => browser.stdio[3].write(JSON.stringify({ id: waiting.push(resolve) - 1, method, params, sessionId }) + '\0'));
const evaluate = async (expression) => (await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }))?.result.value;
const status = () => evaluate('document.getElementById("status")?.textContent');
const frames = (count) => evaluate(`(async () => { for (let i = 0; i < ${count}; ++i) await new Promise(requestAnimationFrame); })()`);
const mouse = (type, x, y) => send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
const until = async (pattern) => {
    for (let tries = 0; tries < 600 && !pattern.test(await status()); ++tries) await new Promise((resolve) => setTimeout(resolve, 100));
    return status();
};
const screenshot = async (name) => {
    await frames(3);
    writeFileSync(`${folder}/${name}.png`, (await send('Page.captureScreenshot')).data, 'base64');
};
const load = async (hash) => {
    await send('Page.navigate', { url: 'about:blank' });
    await send('Page.navigate', { url: `${pathToFileURL(page)}#${hash}` });
    return until(/Drag|still/);
};

const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
({ sessionId } = await send('Target.attachToTarget', { targetId, flatten: true }));
for (const domain of ['Page', 'Runtime', 'Log', 'Network', 'WebAudio']) await send(`${domain}.enable`);
await send('Emulation.setDeviceMetricsOverride', { width: 480, height: 270, deviceScaleFactor: 1, mobile: false });

for (const quality of ['high', 'standard']) {
    seen.loaded = await load(`time=3&quality=${quality}&paused`);
    seen.title = await evaluate('document.querySelector("h1").textContent');
    await evaluate('document.querySelector("footer").style.display = scene.style.transition = "none"');
    await screenshot(quality);
}

await evaluate('(window.loser = scene.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext()');
seen.lost = await until(/still/);
await evaluate('loser.restoreContext()');
await until(/Drag/);
await screenshot('restored');

await mouse('mousePressed', 200, 100);
for (const x of [230, 260, 290]) await mouse('mouseMoved', x, 100);
await mouse('mouseReleased', 290, 100);
await screenshot('dragged');

await evaluate('pause.click()');
for (const type of ['mousePressed', 'mouseReleased']) await mouse(type, 240, 220);
seen.shot = await until(/hit/);
await frames(5);

await send('Page.addScriptToEvaluateOnNewDocument', { source: 'HTMLCanvasElement.prototype.getContext = () => null' });
seen.withoutWebGl = await load('');

console.log(JSON.stringify({ ...seen, errors: [...new Set(seen.errors)] }));
sessionId = undefined;
send('Browser.close');
