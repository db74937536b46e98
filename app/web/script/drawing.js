// @ts-check
// The frames, and the size that they are drawn at.

/** @param {number} scale @param {number} longestSide */
function sizeCanvas(scale, longestSide) {
    const sides = [canvas.clientWidth, canvas.clientHeight];
    const density = Math.min(Math.min(devicePixelRatio, 2) * scale, longestSide / Math.max(...sides));
    const [width, height] = sides.map((side) => Math.max(Math.round(side * density), 1));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Draws for as long as the page is seen, which is when the browser calls. @param {any} engine */
function startDrawing(engine) {
    let last = 0;
    let request = 0;
    let longestSide = 0;
    /** @param {number} now */
    const frame = (now) => {
        const elapsed = last === 0 ? 0 : (now - last) / 1000;
        last = now;
        request = requestAnimationFrame(frame);
        if (!engine._isMoving() && !state.isStale) return;
        state.isStale = false;
        sizeCanvas(state.scale ?? (state.isPaused ? 1 : engine._scaleAfter(Math.min(elapsed, 0.5))), longestSide);
        const hits = engine._hitCount();
        const failure = engine.ccall('drawFrame', 'string', ['number', 'number', 'number', 'number'], [elapsed, canvas.width, canvas.height, state.quality]);
        if (failure) {
            cancelAnimationFrame(request);
            return fail(failure);
        }
        if (engine._hitCount() > hits) showHits(engine._hitCount());
        if (document.body.classList.contains('playing')) return;
        document.body.classList.add('playing');
        showState();
        // The hint's time counts from here, however long loading took.
        wake();
    };
    const begin = () => {
        const failure = engine.ccall('startDrawing', 'string');
        if (failure) return fail(failure);
        const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext('webgl2'));
        longestSide = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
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
    addEventListener('resize', () => (state.isStale = true));
    begin();
}
