// Runs of cells across the picture, with the settings that the fragment stage needs.
layout(location = 0) in vec2 corner;

// Where the viewport lies in the whole picture, from 0 to 1.
uniform vec4 region;
// Exposure, saturation, vignette, and the share of this picture in a dissolve.
uniform vec4 settings;
uniform vec2 pixelSize;

out vec2 place;
out vec2 picturePlace;
flat out vec4 look;
flat out vec2 pixel;

void main() {
    place = corner;
    picturePlace = mix(region.xy, region.zw, corner);
    look = settings;
    pixel = pixelSize;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
