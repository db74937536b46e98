// Headless Chromium with one tab, and a user's hands. The page's time passes only when it is told to.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** Runs in the page, before its own scripts, and takes over its frames and timeouts. */
function installClock() {
    const realFrame = requestAnimationFrame.bind(window);
    const [frames, timers] = [new Map(), new Map()];
    let [now, lastId] = [1000, 0];
    window.requestAnimationFrame = (act) => (frames.set(++lastId, act), lastId);
    window.cancelAnimationFrame = (id) => frames.delete(id);
    window.setTimeout = (act, delay = 0) => (timers.set(++lastId, { act, due: now + delay }), lastId);
    window.clearTimeout = (id) => timers.delete(id);
    window.pass = async (seconds) => {
        // The browser sends resizes and its like only with a frame of its own.
        await new Promise(realFrame);
        now += 1000 * seconds;
        for (const [id, { act, due }] of [...timers]) if (due <= now && timers.delete(id)) act();
        for (const [id, act] of [...frames]) if (frames.delete(id)) act(now);
        for (const animation of document.getAnimations()) animation.finish();
    };
}

/** Pages are read from `folder`, and pictures are saved there. */
export async function openBrowser(folder) {
    const browser = spawn('chromium', ['--headless', '--no-sandbox', '--remote-debugging-pipe', `--user-data-dir=${folder}/profile`,
        '--enable-gpu', '--ignore-gpu-blocklist', '--use-gl=angle', '--use-angle=gl-egl', '--no-first-run', '--mute-audio',
        '--disable-background-networking', '--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND'],
        { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'], env: { ...process.env, HOME: folder, TMPDIR: folder } });

    const heard = { errors: new Set(), requests: [], sounds: 0 };
    const waiting = [];
    let unread = '';
    browser.stdio[4].on('data', (bytes) => {
        const messages = (unread + bytes).split('\0');
        unread = messages.pop();
        for (const { id, result, error, method, params } of messages.map((text) => JSON.parse(text))) {
            if (id !== undefined) error ? waiting[id].reject(new Error(error.message)) : waiting[id].resolve(result);
            if (method === 'Network.requestWillBeSent' && params.type !== 'Document' && !params.request.url.startsWith('data:')) heard.requests.push(params.request.url);
            if (method === 'Runtime.exceptionThrown' || method === 'Runtime.consoleAPICalled') heard.errors.add(JSON.stringify(params).slice(0, 400));
            if (method === 'Log.entryAdded' && (params.entry.level === 'error' || params.entry.text.includes('INVALID'))) heard.errors.add(params.entry.text);
            if (method === 'WebAudio.audioNodeCreated') ++heard.sounds;
        }
    });

    let sessionId;
    const send = (method, params) => new Promise((resolve, reject) => {
        browser.stdio[3].write(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params, sessionId }) + '\0');
    });
    const evaluate = async (expression) => (await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result.value;
    /** Lets time pass, in so many frames. */
    const pass = async (seconds = 0, frames = 1) => {
        for (let i = 0; i < frames; ++i) await evaluate(`window.pass?.(${seconds / frames})`);
    };
    /** Gives up in the end, so that a fault fails and does not hang. */
    const until = async (isMet) => {
        for (let tries = 0; tries < 1200; ++tries) {
            // Nothing can be asked of a page while it is being replaced.
            if (await pass().then(isMet).catch(() => false)) return;
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
        throw new Error(`it never came true that ${isMet}`);
    };
    const status = () => evaluate('document.getElementById("status")?.textContent ?? ""');
    const screenshot = async (name) => {
        await pass();
        writeFileSync(`${folder}/${name}.png`, (await send('Page.captureScreenshot', { optimizeForSpeed: true })).data, 'base64');
    };
    const mouse = (type, [x, y], more = {}) => send('Input.dispatchMouseEvent', { type, x, y, ...more });
    const touch = (type, ...places) => send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    const drag = async (places, button = 'left') => {
        await mouse('mouseMoved', places[0]);
        await mouse('mousePressed', places[0], { button, clickCount: 1 });
        for (const place of places.slice(1)) await mouse('mouseMoved', place, { button });
        await mouse('mouseReleased', places.at(-1), { button, clickCount: 1 });
    };

    const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
    ({ sessionId } = await send('Target.attachToTarget', { targetId, flatten: true }));
    for (const domain of ['Page', 'Runtime', 'Log', 'Network', 'WebAudio']) await send(`${domain}.enable`);
    await send('Page.addScriptToEvaluateOnNewDocument', { source: `(${installClock})()` });

    return {
        heard, send, evaluate, pass, until, status, screenshot, mouse, touch, drag,
        click: (place) => drag([place]),
        async tap(...places) {
            await touch('touchStart', places[0]);
            for (const place of places.slice(1)) await touch('touchMove', place);
            await touch('touchEnd');
            await pass();
        },
        /** With `times` above 1, it is held until it has repeated. */
        async press(code, { times = 1, shift = false } = {}) {
            const key = code === 'Space' ? ' ' : code.replace(/^(Key|Digit)/, '');
            const event = { code, key, modifiers: shift ? 8 : 0, windowsVirtualKeyCode: { Tab: 9, Enter: 13, Escape: 27, Space: 32 }[code] };
            const text = code === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
            for (let i = 0; i < times; ++i) await send('Input.dispatchKeyEvent', { type: 'keyDown', ...event, text, autoRepeat: i > 0 });
            await send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
        },
        async resize(width, height) {
            await send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: false });
            while (!(await evaluate(`innerWidth === ${width} && innerHeight === ${height}`)));
        },
        async load(page, hash) {
            await send('Page.navigate', { url: 'about:blank' });
            await send('Page.navigate', { url: `${pathToFileURL(`${folder}/${page}.html`)}#${hash}` });
            await until(async () => !/^(Loading…)?$/.test(await status()));
        },
        changeHash: (hash) => evaluate(`location.hash === '#${hash}' || new Promise((resolve) => {
            addEventListener('hashchange', () => resolve(), { once: true });
            location.hash = '${hash}';
        })`),
        /** A screenshot of the scene alone. */
        async picture(name) {
            await evaluate(`document.head.appendChild(document.createElement('style')).append('body > :not(canvas) { opacity: 0 !important }')`);
            await screenshot(name);
            await evaluate('document.head.lastChild.remove()');
        },
        /** All the words that can be seen. */
        async words() {
            await pass();
            return evaluate(`[...document.body.querySelectorAll('*')].filter((part) => !part.children.length && part.checkVisibility({ opacityProperty: true }))
                .map((part) => part.textContent).filter(Boolean).join('|')`);
        },
        boxOf: (id) => evaluate(`document.getElementById('${id}').getBoundingClientRect().toJSON()`),
        close() {
            sessionId = undefined;
            send('Browser.close');
        },
    };
}
