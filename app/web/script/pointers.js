// @ts-check
// The mouse, the trackpad and fingers.

const zoomPerNotch = 0.9;

/** One finger or the mouse looks around, two fingers zoom, and a press that stays put shoots. @param {any} engine */
function listenToPointers(engine) {
    // No finger holds quite still.
    const wobblePixels = 10;
    /** Where each was pressed, or once they drag, where each was last. @type {Map<number, number[]>} */
    const held = new Map();
    let isDrag = false;
    /** In half heights from the centre, with y up. @type {(event: PointerEvent) => number[]} */
    const placeOf = (event) => [2 * event.clientX - canvas.clientWidth, canvas.clientHeight - 2 * event.clientY].map((pixels) => pixels / canvas.clientHeight);
    /** @type {(a: number[], b: number[]) => number} */
    const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

    canvas.addEventListener('pointerdown', (event) => {
        canvas.setPointerCapture(event.pointerId);
        held.set(event.pointerId, placeOf(event));
        isDrag = held.size > 1;
    });
    canvas.addEventListener('pointermove', (event) => {
        const [from, to] = [held.get(event.pointerId), placeOf(event)];
        if (!from) return engine._point(...to, true);
        isDrag ||= gap(from, to) * canvas.clientHeight / 2 >= wobblePixels;
        if (!isDrag) return;
        held.set(event.pointerId, to);
        engine._point(0, 0, false);
        const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
        const isMiddleButton = (event.buttons & 4) !== 0;
        if (other) engine._zoom((gap(from, other) + 0.01) / (gap(to, other) + 0.01));
        else if (isMiddleButton || event.shiftKey) engine._pan(from[0] - to[0], from[1] - to[1]);
        else engine._orbit(to[0] - from[0], to[1] - from[1]);
        state.isStale = true;
    });
    canvas.addEventListener('pointerup', (event) => {
        if (!held.delete(event.pointerId) || isDrag || event.button !== 0) return;
        engine._point(...placeOf(event), true);
        shoot(engine);
    });
    canvas.addEventListener('pointercancel', (event) => held.delete(event.pointerId));
    canvas.addEventListener('pointerleave', () => engine._point(0, 0, false));
    // A tap wakes the buttons, and its click would then land on one that was not there when it began.
    canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
}

/** @param {any} engine */
function listenToWheel(engine) {
    const pixelsPerNotch = 100;
    canvas.addEventListener('wheel', (event) => {
        event.preventDefault();
        if (Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return;
        // It comes in pixels, lines or pages.
        const pixels = event.deltaY * [1, pixelsPerNotch / 3, canvas.clientHeight][event.deltaMode];
        // A pinch on a trackpad comes as Ctrl and a tenth of the distance.
        const notches = event.ctrlKey ? Math.min(Math.max(10 * pixels / pixelsPerNotch, -1), 1) : pixels / pixelsPerNotch;
        engine._zoom(zoomPerNotch ** -notches);
        state.isStale = true;
    }, { passive: false });
}
