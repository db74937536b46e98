// The slab of cloud. Its axes run along the wind, across it, and up.
#include "lib/scene.glsl"

// Red is the mass. Green is the fourth root of the sunlight that gets there, blue the share of the sky's light, and alpha
// how much cloud stands above.
uniform sampler3D cloudVolume;
// Its lowest layer, which is all that the world below needs.
uniform sampler2D cloudBase;

// Mass is positive inside a cloud, and changes by about 1 in this many metres.
const float MASS_METRES = 2000.0;
// It is stored from -0.45 to 0.2, which is all that a ray needs.
float packMass(float mass) { return (mass + 0.45) / 0.65; }
float massOf(vec4 texel) { return texel.r * 0.65 - 0.45; }

// `point` is in the wind's axes.
vec3 inVolume(vec3 point) { return vec3(point.xz / scene.cloudTile + scene.cloudDrift, (point.y - scene.cloudBase) / scene.cloudDepth); }
vec4 cloudAt(vec3 point) { return textureLod(cloudVolume, inVolume(point), 0.0); }
vec4 cloudBaseOver(vec2 point) { return textureLod(cloudBase, point / scene.cloudTile + scene.cloudDrift, 0.0); }

// The share of the sun's own light that reaches a point below the clouds.
float sunBetweenClouds(vec3 point, vec3 sun) {
    return square(square(cloudBaseOver(point.xz + sun.xz * ((scene.cloudBase - point.y) / max(sun.y, 0.05))).g));
}

float sunBetweenClouds(vec3 position) { return sunBetweenClouds(toWind(position), toWind(scene.sunDirection)); }

// The light that comes with that share, counting what the clouds around the sun scatter.
vec3 sunlightWith(float share) {
    const float SCATTERED = 0.4;
    return scene.sunColor * scene.sunThroughFog * mix(SCATTERED, 1.0, share);
}
