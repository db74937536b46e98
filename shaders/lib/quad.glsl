// Shapes that are drawn without a vertex buffer. The index of the vertex says which corner it is.

// A corner of the square from -1 to 1, for a triangle strip of four vertices.
vec2 quadCorner() {
    return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}

// A corner of the triangle (0, 0), (2, 0), (0, 2), which covers the square from 0 to 1.
vec2 fullScreenTriangleUv() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
}
