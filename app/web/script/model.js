// @ts-check
// Hands the ship's model to the engine, which has no decoder for its images.

/**
 * The pixels go through WebGL, because a 2D canvas would lose the colour of those that are clear.
 * @param {WebGL2RenderingContext} gl @param {ImageBitmap} bitmap
 */
function pixelsOf(gl, bitmap) {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    const pixels = new Uint8Array(4 * bitmap.width * bitmap.height);
    gl.readPixels(0, 0, bitmap.width, bitmap.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.deleteTexture(texture);
    return pixels;
}

/** @param {Blob} file @param {number} maxSide */
async function decodeImage(file, maxSide) {
    /** @type {ImageBitmapOptions} */
    const untouched = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };
    const whole = await createImageBitmap(file, untouched);
    if (Math.max(whole.width, whole.height) <= maxSide) return whole;
    const size = { resizeWidth: Math.min(whole.width, maxSide), resizeHeight: Math.min(whole.height, maxSide) };
    return createImageBitmap(whole, { ...untouched, ...size, resizeQuality: 'high' });
}

/** Returns why it failed, or an empty text. @param {any} engine @param {Uint8Array} glb */
async function loadModel(engine, glb) {
    const gl = document.createElement('canvas').getContext('webgl2');
    if (!gl) return 'this browser does not offer WebGL 2';
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    // Making room may replace the heap, so the address comes first.
    const address = engine._roomForModel(glb.length);
    engine.HEAPU8.set(glb, address);
    const failure = engine.ccall('readModel', 'string');
    if (failure) return failure;

    const maxSide = Math.min(engine._maxImageSide(), gl.getParameter(gl.MAX_TEXTURE_SIZE));
    for (let image = 0; image < engine._imageCount(); ++image) {
        const first = engine._imageFile(image);
        const bitmap = await decodeImage(new Blob([engine.HEAPU8.slice(first, first + engine._imageFileSize(image))]), maxSide);
        const pixels = engine._roomForPixels(image, bitmap.width, bitmap.height);
        engine.HEAPU8.set(pixelsOf(gl, bitmap), pixels);
    }
    gl.getExtension('WEBGL_lose_context')?.loseContext();
    state.hasModel = true;
    return '';
}
