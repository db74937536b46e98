centroid in vec4 strokeColor;
centroid in float across;
centroid in float coverage;
out vec4 color;

#ifdef RIGGING
in vec2 lay;
in vec3 fromEye;

// A rope that is several pixels thick shows its roundness, and the twist of its strands.
float ropeShade() {
    float off = 2.0 * fract(lay.x + 0.8 * across) - 1.0;
    float crown = (1.0 - across * across) * (1.0 - off * off);
    return 1.0 + lay.y * (2.2 * crown * crown - 0.45);
}
#endif

// A tent across the line, cut off at the top: soft when the line is thin, and solid when it is thick.
void main() {
    color = strokeColor * clamp((1.0 - abs(across)) * 2.0 * coverage / (1.0 - 0.85 * coverage * coverage), 0.0, 1.0);
#ifdef RIGGING
    color.rgb *= ropeShade();
    // On deck, a rope right before the eye would hide the view.
    color *= clamp(dot(fromEye, fromEye) - 1.0, 0.0, 1.0);
#endif
}
