// Quads are drawn without vertex data: the vertex's number says which quad it is, and which corner.
int quadIndex() { return gl_VertexID >> 2; }
vec2 quadCorner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }
