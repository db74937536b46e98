// The rings that raindrops make on the water. micro_surface.glsl adds them to the ripples. Each cell of a grid has one
// drop, which falls again and again at the same random point. The shape is tuned by eye.
#include "lib/random.glsl"
#include "lib/scene.glsl"

// The phase of the rings' cycle, from 0 to 1.
uniform float rainRingPhase;

// The slope of the rings. They repeat with each whole `uv`, as a texture does, so they do not jump when it wraps.
vec2 rainRingSlope(vec2 uv) {
    // A power of two.
    const int CELLS_PER_SIDE = 32;
    // Lengths are in cells. A ring's centre keeps away from the edges, so that the ring stays within its cell.
    const float MARGIN = 0.3;
    const float JITTER = 0.4;
    const float MAX_RADIUS = 0.26;
    const float INVERSE_WIDTH = 22.0;
    const float CENTRE_SOFTNESS = 0.01;

    vec2 inCells = float(CELLS_PER_SIDE) * uv;
    uvec2 cell = uvec2(ivec2(floor(inCells)) & (CELLS_PER_SIDE - 1));
    vec4 random = random4(cell.x, cell.y);
    vec2 fromCentre = fract(inCells) - MARGIN - JITTER * random.xy;
    float age = fract(rainRingPhase + random.z);
    float hasDrop = step(random.w, scene.rainfall);

    // Across the ring, the slope is the derivative of a Gaussian.
    vec2 outward = fromCentre / (length(fromCentre) + CENTRE_SOFTNESS);
    float across = INVERSE_WIDTH * (length(fromCentre) - MAX_RADIUS * age);
    return outward * across * exp(-across * across) * (1.0 - age) * hasDrop;
}
