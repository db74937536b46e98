// @ts-check
// The keys of `stormahead play`, and those of the page's buttons.

/** Letters, digits and marks go by their place on a US keyboard, and other keys by what they mean. @param {KeyboardEvent} event */
function nameOfKey(event) {
    return /^(Arrow|Home$|Enter$)/.test(event.key) ? event.key : event.code.replace(/^Numpad(?=\d)/, 'Digit');
}

/** @param {any} engine */
function listenToKeys(engine) {
    // In half heights of the picture.
    const stride = 0.04;
    /** @type {(x: number, y: number) => (event: KeyboardEvent) => void} */
    const look = (x, y) => (event) => {
        if (event.shiftKey) return engine._pan(x * stride, y * stride);
        // The arrows move a camera that circles the ship, and turn the head of someone on deck.
        const way = engine._looksFromAboard() ? stride : -stride;
        engine._orbit(x * way, y * way);
    };
    /** @type {(x: number, y: number) => () => void} */
    const aim = (x, y) => () => engine._movePointer(x * stride, y * stride);
    /** @type {(notches: number) => () => void} */
    const zoom = (notches) => () => engine._zoom(zoomPerNotch ** notches);
    /** @type {(id: string) => () => void} */
    const press = (id) => () => element(id).click();

    /** These go on while they are held. @type {Record<string, (event: KeyboardEvent) => void>} */
    const repeating = {
        ArrowLeft: look(-1, 0), ArrowRight: look(1, 0), ArrowDown: look(0, -1), ArrowUp: look(0, 1),
        KeyA: aim(-1, 0), KeyD: aim(1, 0), KeyS: aim(0, -1), KeyW: aim(0, 1),
        Equal: zoom(1), NumpadAdd: zoom(1), Minus: zoom(-1), NumpadSubtract: zoom(-1),
        Enter: () => shoot(engine),
    };
    /** @type {Record<string, () => void>} */
    const single = {
        Space: press('pause'), KeyV: press('view'), KeyM: press('mute'), KeyF: press('full'), F1: press('help'), Slash: press('help'),
        Home: () => setView(engine, -1),
        KeyO: () => engine._toggleCircling(),
        KeyX: () => toggleBlackout(engine),
    };
    // In the order of CameraView, and of Cue::Kind.
    ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'Digit5'].forEach((name, view) => (single[name] = () => setView(engine, view)));
    ['KeyL', 'KeyJ', 'KeyK', 'KeyR'].forEach((name, cue) => (single[name] = () => engine._fire(cue)));

    addEventListener('keydown', (event) => {
        const name = nameOfKey(event);
        const act = repeating[name] ?? single[name];
        if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
        const isForButton = event.target instanceof HTMLButtonElement && (name === 'Space' || name === 'Enter');
        if (isForButton) return event.repeat && event.preventDefault();
        if (sheet.open && name !== 'F1' && name !== 'Slash') return;
        event.preventDefault();
        if (event.repeat && name in single) return;
        act(event);
        showState();
    });
}
