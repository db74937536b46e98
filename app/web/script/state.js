// @ts-check
// What the parts of the page share.
'use strict';

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const canvas = /** @type {HTMLCanvasElement} */ (element('scene'));
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const state = {
    isPaused: false,
    /** Paused for the sake of reduced motion, and not by the viewer. */
    isWaiting: false,
    isMuted: false,
    isBlack: false,
    /** A wallpaper is told when it cannot be seen, and how often to draw. */
    isResting: false,
    maxFps: Infinity,
    /** Such a ship has no crossbow. */
    hasModel: false,
    /** Whether a paused scene needs drawing again. */
    isStale: true,
    /** The view that was last chosen, or -1 for the preset's. */
    view: -1,
    /** Below 0, the engine chooses. */
    quality: -1,
    /** Without one, the engine chooses. @type {number | undefined} */
    scale: undefined,
    /** Where Play starts, while another time stands in for it as a still. @type {number | undefined} */
    playsFrom: undefined,
};

/** Falls back on the still. @param {string} reason */
function fail(reason) {
    document.body.classList.remove('playing', 'idle');
    element('status').textContent = `This is a still, because ${reason}.`;
}
