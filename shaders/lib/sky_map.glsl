// The layout of the sky map, the environment map that sky/clouds.frag draws and the sea reflects. It holds the upper
// hemisphere on a disc, by stereographic projection. That favours the low sky, which the sea reflects most.

// The radius of the horizon in uv. It leaves a margin for filtering.
const float SKY_MAP_HORIZON_RADIUS = 0.49;

// The uv of a unit direction in world space.
vec2 skyMapUv(vec3 direction) {
    return 0.5 + direction.xz * (SKY_MAP_HORIZON_RADIUS / (1.0 + direction.y));
}

// The inverse. Texels outside the disc repeat the horizon.
vec3 skyMapDirection(vec2 uv) {
    vec2 onDisc = (uv - 0.5) / SKY_MAP_HORIZON_RADIUS;
    return normalize(vec3(2.0 * onDisc.x, max(1.0 - dot(onDisc, onDisc), 0.0), 2.0 * onDisc.y));
}
