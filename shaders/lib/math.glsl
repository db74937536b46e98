// Small functions and constants that any shader may use.

// Some files compile as both GLSL and C++, and must be included after this one. C++ defines SHARED as `inline`, and
// Real as double.
#define SHARED
#define Real float

const float PI = 3.14159265;

// The maximum radiance to store. It is half of what a half float holds, which leaves room for what is blended on top.
const float MAX_RADIANCE = 32000.0;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

float lengthSquared(vec3 v) {
    return dot(v, v);
}

// A smoothstep from 0 at `from` to 1 at `to`. Unlike the built-in one, it is also defined when `to` is below `from`.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

// A bell-shaped lobe that is 1 along `axis`, and narrower for a higher `tightness`. Both vectors have unit length.
// It stands in for a Phong lobe or a phase function, because pow is expensive on a software renderer.
float lobe(vec3 direction, vec3 axis, float tightness) {
    return 1.0 / square(1.0 + tightness * max(1.0 - dot(direction, axis), 0.0));
}
