// Adds one sample to the mean of those before it.
uniform sampler2D earlier;
uniform sampler2D latest;
uniform float share;

in vec2 place;
out vec4 color;

void main() { color = mix(texture(earlier, place), texture(latest, place), share); }
