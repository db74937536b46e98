// Antialiases the thin lines of stroke.vert. With RIGGING, it also shades them as twisted rope. The output has
// premultiplied alpha. The numbers are tuned by eye.
#include "lib/math.glsl"

centroid in vec4 strokeColor;
// From -1 to 1 across the ribbon.
centroid in float across;
// The fraction of the ribbon's width that the real line fills.
centroid in float coverage;
out vec4 color;

// A tent filter across the line, cut off at 1. So a thin line is soft, and a thick one is solid with a sharp edge.
float lineOpacity() {
    const float EDGE_SHARPENING = 0.85;
    return saturate((1.0 - abs(across)) * 2.0 * coverage / (1.0 - EDGE_SHARPENING * coverage * coverage));
}

#ifdef RIGGING

// The distance along the rope, counted in strands.
in float strandPhase;
// From 0 for a rope that is too thin to show its strands, to 1.
in float strandContrast;
in vec3 fromEye;

// A factor for the light, which is high on the middle of each strand, and low in the grooves and at the rope's edges.
float strandShading() {
    const float TWIST = 0.8;
    const float HIGHLIGHT = 2.2;
    const float GROOVE_DARKENING = 0.45;
    float acrossStrand = 2.0 * fract(strandPhase + TWIST * across) - 1.0;
    float bulge = (1.0 - across * across) * (1.0 - acrossStrand * acrossStrand);
    return 1.0 + strandContrast * (HIGHLIGHT * bulge * bulge - GROOVE_DARKENING);
}

// A rope right in front of the eye would block the view, so it fades out.
float nearFade() {
    const float HIDDEN_WITHIN_METRES = 1.0;
    return saturate(lengthSquared(fromEye) - square(HIDDEN_WITHIN_METRES));
}

void main() {
    color = strokeColor * lineOpacity();
    color.rgb *= strandShading();
    color *= nearFade();
}

#else

void main() {
    color = strokeColor * lineOpacity();
}

#endif
