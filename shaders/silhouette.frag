// The ship as her reflection shows her: colour and light, without detail.
in vec3 shadeLight;
in vec3 sunLight;
in vec3 fogLight;
out vec4 color;

void main() { color = vec4(0.6 * shadeLight + 0.5 * sunLight + fogLight, 1.0); }
