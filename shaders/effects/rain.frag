centroid in vec3 light;
// Across the streak, and along it from the tail. The triangle narrows, so their ratio is 1 on its edges.
centroid in vec2 place;
out vec4 color;

void main() {
    float tapered = max(place.y - abs(place.x), 0.0);
    float brightAtHead = max(min(place.y, 8.0 - 8.0 * place.y), 0.0);
    color = vec4(light * (tapered * brightAtHead), 0.0);
}
