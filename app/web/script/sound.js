// @ts-check
// The sound, which the engine makes and the browser plays.

/** Keeps a quarter of a second queued. @param {any} engine */
function startSound(engine) {
    const [rate, hop, hops, lead] = [48000, 800, 3, 0.25];
    // Without this, an iPhone's ring switch silences the page.
    if ('audioSession' in navigator) /** @type {any} */ (navigator.audioSession).type = 'playback';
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

/** A browser allows sound only after a touch. @param {any} engine */
function startSoundAtFirstTouch(engine) {
    const firstTouch = new AbortController();
    for (const type of ['pointerup', 'keydown']) {
        addEventListener(type, () => {
            firstTouch.abort();
            startSound(engine);
        }, { signal: firstTouch.signal });
    }
}
