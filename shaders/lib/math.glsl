#define SHARED
#define Real float

const float PI = 3.14159265;

// Half of what a half float holds, which leaves room for what is added to it.
const float BRIGHTEST = 32000.0;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float lengthSquared(vec3 v) { return dot(v, v); }

// A smoothstep from 0 at `from` to 1 at `to`, which may be the lower. The built-in leaves that undefined.
float ramp(float from, float to, float x) {
    float u = saturate((x - from) / (to - from));
    return u * u * (3.0 - 2.0 * u);
}

// A bell around `axis` that is 1 on it. Rational, since pow is dear in software.
float lobe(vec3 direction, vec3 axis, float tightness) {
    return 1.0 / square(1.0 + tightness * max(1.0 - dot(direction, axis), 0.0));
}
