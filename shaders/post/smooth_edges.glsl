// Post-process antialiasing for a picture with one sample in each pixel. It is the project's own, tuned by eye, and is
// like a small FXAA. It finds the neighbour across the edge, and blends toward it by the fraction of the pixels along
// the edge that already look like that neighbour.
#include "lib/math.glsl"

// Green stands in for luminance.
float edgeLuma(vec4 radiance) {
    return min(radiance.g, 1.0);
}

// `alongEdge` holds the lumas of the two nearest pixels along the edge and of two farther ones, and `contrast` is that
// of the neighbour across it. All are relative to `centreLuma`.
float edgeBlendWeight(vec4 alongEdge, float contrast, float centreLuma) {
    const vec4 TAP_WEIGHTS = vec4(0.2, 0.2, 0.15, 0.15);
    const float MAX_BLEND = 0.4;
    // These fade the blend out where the contrast is too low to see, or is only that of a surface's texture.
    const float NOISE_FLOOR = 4e-4;
    const float TEXTURE_CONTRAST = 0.4;
    const float EPSILON = 1e-8;
    float leastSquared = NOISE_FLOOR * centreLuma + square(TEXTURE_CONTRAST * centreLuma) + EPSILON;
    float inverseContrast = contrast / (square(contrast) + leastSquared);
    vec4 similarity = clamp(alongEdge * inverseContrast, 0.0, 1.0);
    return min(dot(similarity, TAP_WEIGHTS), MAX_BLEND);
}

// The lumas of the pixels a few steps away, in both directions.
vec2 farLumas(sampler2D image, vec2 uv, vec2 texelStep) {
    const float FAR_TEXELS = 3.0;
    return vec2(edgeLuma(textureLod(image, uv + FAR_TEXELS * texelStep, 0.0)),
                edgeLuma(textureLod(image, uv - FAR_TEXELS * texelStep, 0.0)));
}

vec3 antialiased(sampler2D image, vec2 uv, vec2 texel) {
    vec4 centre = texture(image, uv);
    vec4 up = texture(image, uv + vec2(0.0, texel.y));
    vec4 down = texture(image, uv - vec2(0.0, texel.y));
    vec4 right = texture(image, uv + vec2(texel.x, 0.0));
    vec4 left = texture(image, uv - vec2(texel.x, 0.0));
    float centreLuma = edgeLuma(centre);
    vec2 deltasInY = vec2(edgeLuma(up), edgeLuma(down)) - centreLuma;
    vec2 deltasInX = vec2(edgeLuma(right), edgeLuma(left)) - centreLuma;

    bool isHorizontal = abs(deltasInY.x) + abs(deltasInY.y) >= abs(deltasInX.x) + abs(deltasInX.y);
    vec2 acrossEdge = isHorizontal ? deltasInY : deltasInX;
    vec2 nearAlongEdge = isHorizontal ? deltasInX : deltasInY;
    vec2 stepAlongEdge = isHorizontal ? vec2(texel.x, 0.0) : vec2(0.0, texel.y);
    vec2 farAlongEdge = farLumas(image, uv, stepAlongEdge) - centreLuma;

    // The edge is on the side with the higher contrast.
    bool isOnPositiveSide = abs(acrossEdge.x) >= abs(acrossEdge.y);
    float contrast = isOnPositiveSide ? acrossEdge.x : acrossEdge.y;
    vec4 positiveNeighbour = isHorizontal ? up : right;
    vec4 negativeNeighbour = isHorizontal ? down : left;
    vec4 neighbour = isOnPositiveSide ? positiveNeighbour : negativeNeighbour;

    float weight = edgeBlendWeight(vec4(nearAlongEdge, farAlongEdge), contrast, centreLuma);
    // Alpha is low on open water, whose fine detail must not be blurred.
    return mix(centre.rgb, neighbour.rgb, weight * max(centre.a, neighbour.a));
}
