uniform sampler2D sprayTexture;

in vec2 uv;
centroid in vec3 light;
centroid in vec2 density;
centroid in float clearance;
out vec4 color;

void main() {
    float opacity = min(dot(texture(sprayTexture, uv).rg, density), 1.0) * clamp(clearance, 0.0, 1.0);
    color = vec4(light, 1.0) * opacity;
}
