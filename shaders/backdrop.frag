// Puts the sky, which was drawn apart, behind everything else.
uniform sampler2D skyTexture;

in vec2 place;
out vec3 color;

void main() { color = textureLod(skyTexture, place, 0.0).rgb; }
