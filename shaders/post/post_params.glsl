struct Look {
    float saturation;
    float vignette;
    // Below 1 while it fades to black.
    float brightness;
    // In levels from 0 to 1.
    float dither;
    // Below 1 while it is laid over another picture.
    float opacity;
};
