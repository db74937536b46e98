// @ts-check
// The frames, and the size that they are drawn at.

/** @param {any} engine @param {number} longestSide */
function sizeCanvas(engine, longestSide) {
    const sides = [canvas.clientWidth, canvas.clientHeight].map((side) => side * Math.min(devicePixelRatio, 2));
    const wanted = engine._chooseScale(sides[0] * sides[1], state.quality, state.scale ?? 0);
    const scale = Math.min(wanted, longestSide / Math.max(...sides));
    const [width, height] = sides.map((side) => Math.max(Math.round(side * scale), 1));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Starts from how fast this device was at the last visit. @param {any} engine */
function rememberSpeed(engine) {
    const key = `stormahead slowness ${engine.ccall('deviceName', 'string')}`;
    try {
        const slowness = Number(localStorage.getItem(key));
        if (slowness > 0 && slowness < 100) engine._recallSlowness(slowness);
        onpagehide = () => engine._slowness() > 0 && localStorage.setItem(key, engine._slowness());
    } catch {
        // A page in a sandbox has no storage, and measures the device at each visit.
    }
}

/** Draws for as long as the page is seen, which is when the browser calls. @param {any} engine */
function startDrawing(engine) {
    let last = 0;
    let request = 0;
    let longestSide = 0;
    /** @param {number} now */
    const frame = (now) => {
        const elapsed = last === 0 ? 0 : (now - last) / 1000;
        request = requestAnimationFrame(frame);
        // The margin keeps a cap of 30 from falling to 20 on a display of 60.
        if (state.isResting || (last !== 0 && elapsed < 0.9 / state.maxFps)) return;
        last = now;
        if (!engine._isMoving() && !state.isStale) return;
        state.isStale = false;
        sizeCanvas(engine, longestSide);
        const hits = engine._hitCount();
        const failure = engine.ccall('drawFrame', 'string', ['number', 'number', 'number'], [elapsed, canvas.width, canvas.height]);
        if (failure && engine._retreat()) {
            state.isStale = true;
            return;
        }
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
        rememberSpeed(engine);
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
