// The whole sky on a disc, by stereographic projection, which gives the horizon the most room.
vec2 skyMapPlace(vec3 direction) { return 0.5 + direction.xz * (0.49 / (1.0 + direction.y)); }

vec3 skyMapDirection(vec2 place) {
    vec2 disc = (place - 0.5) / 0.49;
    return normalize(vec3(2.0 * disc.x, max(1.0 - dot(disc, disc), 0.0), 2.0 * disc.y));
}
