centroid in vec4 strokeColor;
centroid in float across;
centroid in float coverage;
out vec4 color;

// A tent across the line, cut off at the top: soft when the line is thin, and solid when it is thick.
void main() {
    color = strokeColor * clamp((1.0 - abs(across)) * 2.0 * coverage / (1.0 - 0.85 * coverage * coverage), 0.0, 1.0);
}
