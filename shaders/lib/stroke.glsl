// Antialiased thin lines, for effects/stroke.vert and effects/rain.vert. A line is a ribbon that faces the eye. One
// that is thinner than a pixel is drawn wider and fainter, so it does not flicker, and looks alike at any resolution.
#include "lib/scene.glsl"

// Moves `point` from the middle of the line to one edge of the ribbon. `side` is -1 or 1, and `radius` is in metres.
// `coverage` is the fraction of the ribbon's width that the real line fills, which is the factor for its opacity.
vec3 strokeCorner(vec3 point, vec3 direction, float side, float radius, out float coverage) {
    const float PADDING_PIXELS = 0.9;
    vec3 toEye = towardEye(point);
    float halfWidth = radius + PADDING_PIXELS * scene.pixelAngle * length(toEye);
    coverage = radius / halfWidth;
    // The tiny offset avoids a NaN where the line points at the eye.
    vec3 sideways = normalize(cross(direction, toEye) + 1e-9);
    return point + sideways * (side * halfWidth);
}
