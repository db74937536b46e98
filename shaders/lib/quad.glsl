// Shapes that are drawn without vertex data: the vertex's number says which corner it is.
vec2 quadCorner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }
