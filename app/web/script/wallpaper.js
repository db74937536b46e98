// @ts-check
// What Lively and Wallpaper Engine tell a page. They may call before the engine has started.

const isWallpaper = document.querySelector('meta[name=stormahead-use]')?.getAttribute('content') === 'wallpaper';

if (isWallpaper) {
    document.body.classList.add('wallpaper');
    state.maxFps = 30;
    Object.assign(window, {
        wallpaperPropertyListener: {
            /** @param {boolean} isPaused */
            setPaused: (isPaused) => (state.isResting = isPaused),
            /** @param {{fps?: number}} properties */
            applyGeneralProperties: ({ fps }) => (state.maxFps = fps && fps > 0 ? fps : state.maxFps),
        },
        /** @param {string} json */
        livelyWallpaperPlaybackChanged: (json) => (state.isResting = JSON.parse(json).IsPaused),
    });
}
