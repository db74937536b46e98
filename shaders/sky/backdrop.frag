uniform sampler2D clouds;

in vec2 place;
out vec4 color;

void main() { color = vec4(texture(clouds, place).rgb, 1.0); }
