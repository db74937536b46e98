#include "lib/math.glsl"
#include "lib/wave.glsl"

struct Term {
    vec2 k;
    // At the origin, now.
    float angle;
    float amplitude;
    // The cosine and the sine of the angle that it turns through while foam lingers.
    vec2 lag;
    float sharpness;
    float wavenumber;
    // The mean square slope of this term and all shorter ones.
    float slopeFromHere;
};

// The longest wave is first, and one without an amplitude ends the list.
layout(std140) uniform Terms {
    Term terms[129];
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

// Terms too short for samples that are `spacing` apart fade out instead of aliasing. With 0, this is exactly h.
Water waterAt(vec2 point, float spacing) {
    Water water = Water(0.0, vec2(0.0), vec2(0.0), 0.0, 0.0);
    int i = 0;
    for (; terms[i].amplitude > 0.0; ++i) {
        Term term = terms[i];
        // All of a wave that spans 3.4 samples, and none of one that spans 2.
        float kept = min(2.5 - 0.8 * term.wavenumber * spacing, 1.0);
        if (kept <= 0.0) break;

        float amplitude = term.amplitude * kept;
        float angle = dot(term.k, point) + term.angle;
        float sine = sin(angle);
        float cosine = cos(angle);
        float height = waveHeight(amplitude, term.sharpness, sine);
        water.height += height;
        water.slope += term.k * waveRise(amplitude, term.sharpness, sine, cosine);
        float before = sine * term.lag.x - cosine * term.lag.y;
        water.earlier += amplitude * vec2(before, 2.0 * term.lag.x * before - sine);
        water.lostSlope += 0.5 * square(term.amplitude * term.wavenumber) * (1.0 - kept * kept);
        water.crest += height * term.wavenumber;
    }
    water.lostSlope += terms[i].slopeFromHere;
    return water;
}
