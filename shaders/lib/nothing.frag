// For passes that keep only depth, or only what the vertex stage makes.
void main() {}
