// @ts-check
// What lies over the scene: the buttons, the hint, the hit count and the help.

const sheet = /** @type {HTMLDialogElement} */ (element('sheet'));
const timers = { idle: 0, hits: 0 };

/** Leaves the same text alone, so that a screen reader says it once. @param {string} id @param {string} text */
function say(id, text) {
    if (element(id).textContent !== text) element(id).textContent = text;
}

/** Brings the labels and the hint up to date, and asks for a frame. */
function showState() {
    state.isStale = true;
    say('pause', state.isPaused ? 'Play' : 'Pause');
    say('mute', state.isMuted ? 'Sound' : 'Mute');
    if (!document.body.classList.contains('playing')) return;
    if (state.isBlack) return say('status', 'Press X to bring the picture back.');
    const hint = state.hasModel ? 'Drag to look around.' : 'Drag to look around, and click or tap to shoot.';
    say('status', state.isWaiting ? 'Paused, since you prefer reduced motion. Press Play to watch.' : hint);
}

/** Shows the buttons for a while, or for as long as the page waits for Play. */
function wake() {
    document.body.classList.remove('idle');
    clearTimeout(timers.idle);
    timers.idle = setTimeout(() => document.body.classList.toggle('idle', document.body.classList.contains('playing') && !state.isWaiting), 5000);
}

/** Shows the count for a while. @param {number} hits */
function showHits(hits) {
    say('hits', `${hits} ${hits === 1 ? 'hit' : 'hits'}`);
    element('hits').classList.add('fresh');
    clearTimeout(timers.hits);
    timers.hits = setTimeout(() => element('hits').classList.remove('fresh'), 3000);
}

/** @param {any} engine */
function shoot(engine) {
    if (engine._shoot()) showHits(engine._hitCount());
}

/** @param {any} engine @param {boolean} isPaused */
function setPaused(engine, isPaused) {
    if (!isPaused) {
        if (state.playsFrom !== undefined) engine._seek(state.playsFrom);
        Object.assign(state, { playsFrom: undefined, isWaiting: false });
    }
    engine._setPaused((state.isPaused = isPaused));
    showState();
}

/** @param {any} engine @param {number} view */
function setView(engine, view) {
    engine._setView((state.view = view));
}

/** @param {any} engine */
function toggleBlackout(engine) {
    engine._setBlackedOut((state.isBlack = !state.isBlack));
    document.body.classList.toggle('black', state.isBlack);
    if (state.isBlack && document.body.classList.contains('playing')) document.body.classList.add('idle');
}

/** @param {any} engine */
function listenToButtons(engine) {
    const buttons = {
        pause: () => setPaused(engine, !state.isPaused),
        view: () => setView(engine, state.view < 1 ? 1 : state.view < 4 ? state.view + 1 : -1),
        mute: () => (state.isMuted = !state.isMuted),
        full: () => document.fullscreenEnabled && (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
        help: () => (sheet.open ? sheet.close() : sheet.showModal()),
    };
    for (const [id, act] of Object.entries(buttons)) {
        element(id).addEventListener('click', (event) => {
            // A button that kept the focus after a click would take Space and Enter from the scene.
            if (event.detail > 0) element(id).blur();
            act();
            showState();
        });
    }
    element('full').hidden = !document.fullscreenEnabled;
    // The form fills the sheet, so this is a click beside it.
    sheet.addEventListener('click', (event) => event.target === sheet && sheet.close());
    for (const type of ['pointermove', 'pointerdown']) addEventListener(type, wake);
    addEventListener('keydown', () => state.isBlack || wake());
}
