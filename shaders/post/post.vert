// One triangle over a tile of the picture.
#include "post/post_params.glsl"

uniform float saturation;
uniform float vignette;
uniform float brightness;
uniform float dither;
uniform float opacity;
// The tile's corner in the whole picture and its size, and the size of the picture, in pixels.
uniform vec4 tile;
uniform vec2 pictureSize;

// From 0 to 1 across the tile, and across the picture; and in pixels of the picture.
out vec2 place;
out vec2 inPicture;
out vec2 pixels;
flat out vec2 pixel;
flat out Look look;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    pixels = tile.xy + place * tile.zw;
    inPicture = pixels / pictureSize;
    pixel = 1.0 / tile.zw;
    look = Look(saturation, vignette, brightness, dither, opacity);
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
