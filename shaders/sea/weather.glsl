// What is the same for all of the sea's pixels. The vertices hand it on, so that it is not worked out for each.
#include "lib/scene.glsl"

struct Weather {
    vec2 downwind;
    // The level part of the direction to the sun, and the direction from the eye to the ship.
    vec2 sunward;
    vec2 shipward;
    // The cosine and the sine of the angle of the ripples that travel.
    vec2 rippleTurn;
    float ripples;
    float roughness;
};

uniform vec3 rippleAngles;

vec2 turnOf(float angle) { return vec2(cos(angle), sin(angle)); }

Weather theWeather() {
    return Weather(downwind(), scene.sunDirection.xz, scene.shipward.xz, turnOf(rippleAngles.y), scene.ripples, scene.roughness);
}
