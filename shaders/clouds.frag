// The sky in one direction: air, sun, a high veil, the storm's deck, and showers beneath it.
#include "lib/atmosphere.glsl"
#include "lib/sky_map.glsl"

uniform sampler2D cloudTexture;
uniform vec2 drift;
uniform vec2 billowDrift;
uniform vec2 showerDrift;
uniform float darkness;

in vec2 place;
in vec3 ray;
out vec3 color;

// The deck is marched through from its base to its top.
const int SLICES = 7;
const float DECK_SCALE = 0.085;
const float DECK_THICKNESS = 0.3;
// Bends the deck down to the horizon, as the earth's curve does.
const float CURVE = 0.2;

vec2 cloudAt(vec2 point) { return textureLod(cloudTexture, point, 0.0).xy; }

struct Cloud {
    float opacity;
    // How high in the deck the eye meets it, from 0 to 1, and how dense it is there.
    float level;
    float density;
};

Cloud marchDeck(vec2 base, float threshold) {
    Cloud cloud = Cloud(0.0, 0.0, 0.0);
    for (int i = 0; i < SLICES; ++i) {
        float level = float(i) / float(SLICES - 1);
        float density = cloudAt(base * (1.0 + DECK_THICKNESS * level) + drift).x;
        // Only the thickest parts hang down to the base.
        float excess = density - threshold - 0.26 * square(1.0 - level);
        float weight = smoothstep(0.0, 0.1, excess) * (1.0 - cloud.opacity);
        cloud.opacity += weight;
        cloud.level += weight * level;
        cloud.density += weight * density;
    }
    cloud.level /= cloud.opacity + 1e-4;
    cloud.density /= cloud.opacity + 1e-4;
    return cloud;
}

vec3 skyAt(vec3 direction) {
    float lift = max(direction.y, 0.0);
    vec3 air = haze(direction);
    float nearSun = lobe(direction, scene.sunDirection, 14.0);
    vec3 flash = scene.flashLight * (0.015 + 1.1 * lobe(direction, scene.flashDirection, 22.0));
    vec2 base = toWind(direction.xz) / (lift + CURVE) * DECK_SCALE;

    float veil = smoothstep(0.75, 0.15, cloudAt(base * vec2(0.5, 0.8) + billowDrift).x + 0.55 - 0.75 * scene.cloudCover);
    float disc = lobe(direction, scene.sunDirection, 9000.0) * 60.0 + lobe(direction, scene.sunDirection, 250.0) * 1.2;
    vec3 bright = air * 1.35 + scene.sunColor * (0.035 + 0.55 * nearSun) + flash;
    vec3 behind = mix(air, bright, veil) + scene.sunColor * disc * square(1.0 - 0.85 * scene.cloudCover);

    vec2 billows = cloudAt(base * 3.1 + billowDrift + drift * 3.0);
    float threshold = mix(0.85, 0.2, scene.cloudCover) - 0.2 * (billows.x - 0.5) - 0.05 * billows.y;
    Cloud cloud = marchDeck(base, threshold);

    vec2 met = base * (1.0 + DECK_THICKNESS * cloud.level);
    vec2 sunward = toWind(scene.sunDirection.xz) / (scene.sunDirection.y + CURVE) * DECK_SCALE - base;
    float facingSun = cloud.density - cloudAt(met + drift + sunward * (0.016 / (length(sunward) + 0.03))).x;
    float depth = max(cloud.density - threshold, 0.0);
    float through = exp(-depth * 7.0) * (0.35 + 0.65 * cloud.level);
    float lit = saturate(1.5 * through + 1.6 * facingSun * (0.25 + cloud.level));
    vec3 shade = air * mix(1.0, 0.2, darkness) + 0.12 * flash;
    vec3 sky = mix(behind, mix(shade, bright, lit), cloud.opacity);

    vec2 round = toWind(direction.xz);
    float curtain = cloudAt(round * 0.33 + showerDrift + lift * vec2(0.09, 0.0)).x;
    float shower = scene.rainfall * smoothstep(0.4, 0.75, curtain) * smoothstep(0.3, 0.03, lift);
    sky = mix(sky, air * 0.55, 0.75 * shower);

    // A low ray crosses more of the fog.
    float clearness = exp(-scene.fogDensity * 24.0 / (lift + 1e-3)) * smoothstep(0.0, 0.015, lift);
    return mix(air, sky, clearness);
}

void main() {
#ifdef SKY_MAP
    color = skyAt(skyMapDirection(place));
#else
    color = skyAt(normalize(ray));
#endif
}
