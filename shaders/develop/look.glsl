struct Look {
    float saturation;
    float vignette;
    // Below 1 while it is laid over another picture.
    float opacity;
};
