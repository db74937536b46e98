// @ts-check
// What follows the # of the address, and the time at which the page begins.

/** A wrong value counts as none. @param {any} engine */
function readAddress(engine) {
    const options = new URLSearchParams(location.hash.slice(1));
    /** @type {(name: string, least: number, most: number) => number | undefined} */
    const number = (name, least, most) => {
        const value = Number(options.get(name)?.trim() || NaN);
        return value >= least && value <= most ? value : undefined;
    };
    return {
        time: number('time', -engine._latestTime(), engine._latestTime()),
        scale: number('scale', 0.1, 2),
        quality: ['standard', 'medium', 'high'].indexOf(options.get('quality') ?? ''),
        isPaused: options.has('paused'),
    };
}

/** Obeys the address, now and whenever it changes. @param {any} engine @param {number} start */
function followAddress(engine, start) {
    const obey = () => {
        const { time, scale, quality, isPaused } = readAddress(engine);
        Object.assign(state, { scale, quality });
        if (time !== undefined) {
            state.playsFrom = undefined;
            engine._seek(time);
        }
        setPaused(engine, isPaused || state.isWaiting);
    };
    addEventListener('hashchange', obey);
    obey();

    const still = engine._stillTime(start);
    if (!state.isPaused || readAddress(engine).time !== undefined || still === start) return;
    state.playsFrom = start;
    engine._seek(still);
}
