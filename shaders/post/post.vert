// A full-screen triangle over one tile of the picture.

// The tile's corner in the whole picture (xy) and its size (zw), in pixels.
uniform vec4 tileRect;
uniform vec2 pictureSize;

// From 0 to 1 across the tile, and across the whole picture.
out vec2 tileUv;
out vec2 pictureUv;
// In pixels of the whole picture.
out vec2 picturePosition;

void main() {
    tileUv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    picturePosition = tileRect.xy + tileUv * tileRect.zw;
    pictureUv = picturePosition / pictureSize;
    gl_Position = vec4(tileUv * 2.0 - 1.0, 0.0, 1.0);
}
