// A ray from the sea up into the sky, over a curved earth.

// In sky space (see volume.glsl). The origin is at sea level, and the direction is a unit vector that points upward.
struct Ray {
    vec3 origin;
    vec3 direction;
};

// A fifth of the real radius, so that the clouds bend down to the horizon before the haze hides them.
const float EARTH_RADIUS_METRES = 1.2e6;

// `range` is the distance along the ray, in metres.
vec3 pointAlong(Ray ray, float range) {
    return ray.origin + ray.direction * range;
}

// How far the sea has curved away below the ray, with a parabola in place of the sphere.
float curvatureDrop(float range) {
    return range * range * (0.5 / EARTH_RADIUS_METRES);
}

// A ray in the coordinates of a texture. A march makes it once, since llvmpipe does not move the reading of uniforms or
// divisions out of a loop.
struct TextureRay {
    vec3 origin;
    vec3 perMetreAlong;
    vec3 perMetreUp;
};

vec3 coordinatesAlong(TextureRay ray, float range) {
    return ray.origin + ray.perMetreAlong * range + ray.perMetreUp * curvatureDrop(range);
}

// Solves range · direction.y + curvatureDrop(range) = altitude.
float rangeToAltitude(Ray ray, float altitude) {
    float climb = ray.direction.y;
    return EARTH_RADIUS_METRES * (sqrt(climb * climb + 2.0 * altitude / EARTH_RADIUS_METRES) - climb);
}
