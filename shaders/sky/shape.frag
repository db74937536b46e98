// One layer of the clouds' mass.
#include "sky/volume.glsl"

uniform sampler3D billows;
uniform float coverage;
uniform float kind;
uniform float depth;
// From 0 at the base of the slab to 1 at its top.
uniform float level;

in vec2 place;
out vec4 color;

// Heaps that repeat a whole number of `times` across the tile, with a deviation of a sixth.
float heaps(float times, float squash, vec3 shift) {
    return textureLod(billows, vec3(place, level * squash * depth / scene.cloudTile) * times + shift, 0.0).r - 0.5;
}

void main() {
    float weather = heaps(1.0, 0.0, vec3(0.0));
    // Storms gather in fronts across the wind, with clearer sky between.
    float front = 0.08 * kind * kind * sin(2.0 * PI * (place.x + place.y) + 3.0 * weather);
    float body = 0.85 * heaps(3.0, mix(0.3, 1.3, kind), vec3(0.3)) + mix(0.3, 0.65, kind) * heaps(7.0, mix(0.4, 1.0, kind), vec3(0.7));
    float cover = mix(-0.3, 0.05, coverage) - square(saturate(1.0 - 5.0 * coverage)) + 0.3 * ramp(0.8, 1.05, coverage);
    // Fair-weather cloud has a flat base; that of a storm hangs in lumps.
    float base = square(saturate(1.0 - level / mix(0.16, 0.3, kind)));
    // A heap is as tall as it is wide, so the smallest are only shreds along the base.
    float top = level * level * level + 0.55 * (1.0 - kind) * (min(level, 0.6) - 0.26);
    color = vec4(packMass(cover + 0.45 * weather + front + body - 0.62 * base - 0.7 * top));
}
