// @ts-check
'use strict';

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(base64: string) => Uint8Array} */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
/** @type {(name: string) => string} */
const carried = (name) => new TextDecoder().decode(bytesOf(document.querySelector(`meta[name=stormahead-${name}]`)?.getAttribute('content') ?? ''));

const canvas = /** @type {HTMLCanvasElement} */ (element('scene'));
const options = new URLSearchParams(location.hash.slice(1));
const state = { isPaused: options.has('paused'), isMuted: false, isStale: true };

/** Falls back on the still. @param {string} reason */
function fail(reason) {
    document.body.className = '';
    element('status').textContent = `This is a still, because ${reason}.`;
}

/** Draws for as long as the page is seen, which is when the browser calls. @param {any} engine */
function startDrawing(engine) {
    const quality = ['standard', 'high'].indexOf(options.get('quality') ?? '');
    let last = 0;
    let request = 0;
    /** @param {number} now */
    const frame = (now) => {
        const elapsed = last === 0 ? 0 : (now - last) / 1000;
        last = now;
        request = requestAnimationFrame(frame);
        if (state.isPaused && !state.isStale) return;
        state.isStale = false;
        const scale = Number(options.get('scale')) || (state.isPaused ? 1 : engine._scaleAfter(Math.min(elapsed, 0.5)));
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(Math.round(side * Math.min(devicePixelRatio, 2) * scale), 1));
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        const failure = engine.ccall('drawFrame', 'string', ['number', 'number', 'number', 'number'], [elapsed, width, height, quality]);
        if (failure) {
            cancelAnimationFrame(request);
            return fail(failure);
        }
        document.body.classList.add('playing');
        const hits = engine._hitCount();
        const status = hits < 0 ? 'Drag to look around, and click or tap to shoot.' : `${hits} ${hits === 1 ? 'hit' : 'hits'}`;
        if (element('status').textContent !== status) element('status').textContent = status;
    };
    const begin = () => {
        const failure = engine.ccall('startDrawing', 'string');
        if (failure) return fail(failure);
        state.isStale = true;
        request = requestAnimationFrame(frame);
    };
    canvas.addEventListener('webglcontextlost', (event) => {
        event.preventDefault();
        cancelAnimationFrame(request);
        engine._stopDrawing();
        fail('the browser has taken the graphics away for now');
    });
    canvas.addEventListener('webglcontextrestored', begin);
    begin();
}

/** Keeps a quarter of a second queued. A browser allows this only after a touch. @param {any} engine */
function startSound(engine) {
    const [rate, hop, hops, lead] = [48000, 800, 3, 0.25];
    const audio = new AudioContext({ sampleRate: rate });
    let queuedTo = 0;
    let quietFor = 0;
    setInterval(() => {
        const isAudible = document.body.classList.contains('playing') && !state.isMuted && !state.isPaused && !document.hidden;
        if (isAudible && audio.state !== 'running') audio.resume();
        if (isAudible) quietFor = 0;
        if (queuedTo < audio.currentTime * rate) queuedTo = Math.ceil((audio.currentTime + 0.05) * rate);
        for (; queuedTo < (audio.currentTime + lead) * rate && quietFor < 10; queuedTo += hops * hop, ++quietFor) {
            const buffer = audio.createBuffer(2, hops * hop, rate);
            const ears = [buffer.getChannelData(0), buffer.getChannelData(1)];
            for (let done = 0; done < hops * hop; done += hop) {
                const first = engine._nextSound((queuedTo + done) / rate - audio.currentTime, isAudible) / 4;
                for (let i = 0; i < 2 * hop; ++i) ears[i % 2][done + (i >> 1)] = engine.HEAPF32[first + i];
            }
            const source = new AudioBufferSourceNode(audio, { buffer });
            source.connect(audio.destination);
            source.start(queuedTo / rate);
        }
    }, 30);
}

/** One finger or the mouse looks around, two fingers zoom, and a press that does not move shoots. @param {any} engine */
function listenToPointers(engine) {
    /** @type {Map<number, number[]>} */
    const held = new Map();
    let travelled = 0;
    /** @type {(event: PointerEvent) => number[]} */
    const placeOf = (event) => [2 * event.clientX - canvas.clientWidth, canvas.clientHeight - 2 * event.clientY].map((pixels) => pixels / canvas.clientHeight);
    /** @type {(a: number[], b: number[]) => number} */
    const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const isDrag = () => travelled > 0.03;

    canvas.addEventListener('pointerdown', (event) => {
        canvas.setPointerCapture(event.pointerId);
        travelled = held.size;
        held.set(event.pointerId, placeOf(event));
    });
    canvas.addEventListener('pointermove', (event) => {
        const [from, to] = [held.get(event.pointerId), placeOf(event)];
        if (!from) return engine._point(...to, true);
        const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
        held.set(event.pointerId, to);
        travelled += gap(from, to);
        if (!isDrag()) return;
        engine._point(0, 0, false);
        other ? engine._zoom((gap(from, other) + 0.01) / (gap(to, other) + 0.01)) : engine._orbit(to[0] - from[0], to[1] - from[1]);
        state.isStale = true;
    });
    canvas.addEventListener('pointerup', (event) => {
        if (!held.delete(event.pointerId) || isDrag() || event.button !== 0) return;
        engine._point(...placeOf(event), true);
        engine._shoot();
    });
    canvas.addEventListener('pointercancel', (event) => held.delete(event.pointerId));
    canvas.addEventListener('pointerleave', () => engine._point(0, 0, false));
    canvas.addEventListener('wheel', (event) => {
        engine._zoom(event.deltaY > 0 ? 1.1 : 0.9);
        state.isStale = true;
    }, { passive: true });
}

/** @param {any} engine */
function listenToButtons(engine) {
    let view = -1;
    /** @type {[string, string, () => unknown][]} */
    const buttons = [
        ['pause', 'Space', () => engine._setPaused((state.isPaused = !state.isPaused))],
        ['view', 'KeyV', () => engine._setView((view = view < 1 ? 1 : view < 4 ? view + 1 : -1))],
        ['mute', 'KeyM', () => (state.isMuted = !state.isMuted)],
        ['full', 'KeyF', () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())],
    ];
    const relabel = () => {
        element('pause').textContent = state.isPaused ? 'Play' : 'Pause';
        element('mute').textContent = state.isMuted ? 'Sound' : 'Mute';
        state.isStale = true;
    };
    for (const [id, key, act] of buttons) {
        element(id).addEventListener('click', act);
        element(id).addEventListener('click', relabel);
        addEventListener('keydown', (event) => {
            const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
            if (event.code === key && isPlain && !(key === 'Space' && event.target instanceof HTMLButtonElement)) element(id).click();
        });
    }
    element('full').hidden = !document.fullscreenEnabled;
    addEventListener('resize', relabel);
    relabel();

    let idling = 0;
    const wake = () => {
        document.body.classList.remove('idle');
        clearTimeout(idling);
        idling = setTimeout(() => document.body.classList.toggle('idle', document.body.classList.contains('playing')), 4000);
    };
    for (const type of ['pointermove', 'pointerdown', 'keydown']) addEventListener(type, wake);
    wake();
}

async function main() {
    const packed = new Blob([bytesOf(element('wasm').textContent ?? '')]).stream();
    const wasmBinary = await new Response(packed.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
    // @ts-ignore: the engine's own script defines it.
    const engine = await startEngine({ wasmBinary });
    const time = Number(options.get('time') ?? JSON.parse(carried('moment')).time) || 0;
    const failure = engine.ccall('openPreset', 'string', ['string', 'number', 'number'], [carried('preset'), time, canvas.clientWidth / canvas.clientHeight || 1]);
    if (failure) return fail(failure);

    const reduced = matchMedia('(prefers-reduced-motion: reduce)');
    reduced.onchange = () => engine._setReducedMotion(reduced.matches);
    if (reduced.matches) engine._setReducedMotion(true);
    engine._setPaused(state.isPaused);
    listenToPointers(engine);
    listenToButtons(engine);
    const firstTouch = new AbortController();
    for (const type of ['pointerup', 'keydown']) {
        addEventListener(type, () => {
            firstTouch.abort();
            startSound(engine);
        }, { signal: firstTouch.signal });
    }
    startDrawing(engine);
}

main().catch((error) => fail(`this browser cannot run the player (${error.message})`));
