// An empty fragment shader, for passes that keep only depth, or only the vertex shader's output (transform feedback).
void main() {}
