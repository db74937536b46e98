centroid in vec3 plainLight;
out vec4 color;

void main() { color = vec4(plainLight, 1.0); }
