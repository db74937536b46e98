#include "lib/scene.glsl"
#include "lib/wave.glsl"

struct Term {
    vec2 k;
    float angle;
    float amplitude;
    float sharpness;
    float omega;
    // The cosine and sine of the angle that it has turned through while foam lingers.
    vec2 lag;
};

layout(std140) uniform Waves {
    int termCount;
    Term terms[128];
};

struct Water {
    float height;
    vec2 slope;
    // The height a moment ago, and twice as long ago, so that foam can linger without a history buffer.
    vec2 earlier;
    // The mean square slope of the terms that were left out.
    float lostSlope;
    // Positive on a crest of the short waves, whatever the swell beneath does.
    float crest;
};

// Terms too short for a mesh with cells of this size fade out instead of aliasing. With 0, this is exactly h.
Water waterAt(vec2 point, float cell) {
    Water water = Water(0.0, vec2(0.0), vec2(0.0), 0.0, 0.0);
    for (int i = 0; i < termCount; ++i) {
        Term term = terms[i];
        float wavenumber = length(term.k);
        float kept = saturate(2.2 - 0.8 * wavenumber * cell);
        float amplitude = term.amplitude * kept;
        float angle = dot(term.k, point) + term.angle;
        float sine = sin(angle);
        float cosine = cos(angle);
        float height = waveHeight(amplitude, term.sharpness, sine);
        water.height += height;
        water.slope += term.k * waveRise(amplitude, term.sharpness, sine, cosine);
        float before = sine * term.lag.x - cosine * term.lag.y;
        water.earlier += amplitude * vec2(before, 2.0 * term.lag.x * before - sine);
        water.lostSlope += 0.5 * square(term.amplitude * wavenumber) * (1.0 - kept * kept);
        water.crest += height * wavenumber;
    }
    return water;
}

float heightAt(vec2 point, float secondsAgo) {
    float height = 0.0;
    for (int i = 0; i < termCount; ++i) {
        Term term = terms[i];
        height += waveHeight(term.amplitude, term.sharpness, sin(dot(term.k, point) + term.angle - term.omega * secondsAgo));
    }
    return height;
}
