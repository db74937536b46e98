// @ts-check
// Unpacks the engine, and starts the other parts.

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
/** @type {(name: string) => string} */
const carried = (name) => new TextDecoder().decode(bytesOf(document.querySelector(`meta[name=stormahead-${name}]`)?.getAttribute('content') ?? ''));

/** Keys may swing the camera or cut, which the engine cannot soften, so an animation waits for Play. @param {any} engine */
function followReducedMotion(engine) {
    const obey = () => {
        engine._setReducedMotion(reducedMotion.matches);
        state.isWaiting = reducedMotion.matches && Boolean(engine._isAnimated());
        setPaused(engine, state.isPaused || state.isWaiting);
        wake();
    };
    reducedMotion.onchange = obey;
    if (reducedMotion.matches) obey();
}

async function main() {
    const packed = new Blob([bytesOf(element('wasm').textContent ?? '')]).stream();
    const wasmBinary = await new Response(packed.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
    // @ts-ignore: the engine's own script defines it.
    const engine = await startEngine({ wasmBinary });
    const packedModel = element('model').textContent;
    const modelFailure = packedModel ? await loadModel(engine, bytesOf(packedModel)) : '';
    if (modelFailure) return fail(modelFailure);
    const { time, view } = JSON.parse(carried('moment'));
    const failure = engine.ccall('openPreset', 'string', ['string', 'number', 'string'], [carried('preset'), time, view ? JSON.stringify(view) : '']);
    if (failure) return fail(failure);

    followReducedMotion(engine);
    followAddress(engine, time);
    if (!isWallpaper) {
        listenToPointers(engine);
        listenToWheel(engine);
        listenToKeys(engine);
        listenToButtons(engine);
        startSoundAtFirstTouch(engine);
    }
    startDrawing(engine);
}

main().catch((error) => fail(`this browser cannot run the player (${error.message})`));
