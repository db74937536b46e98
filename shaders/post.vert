// Squares across the viewport, each drawn as a point, with the settings that the fragment stage needs.
layout(location = 0) in vec3 centreAndSide;

// The viewport, which is rounded up to whole squares, and the size of a pixel of the target.
uniform vec2 extent;
uniform vec2 pixelSize;
// Where the target lies in the whole picture, from 0 to 1: its corner and its size.
uniform vec4 region;
// Saturation, vignette, and the share of this picture in a dissolve.
uniform vec3 settings;

flat out vec4 inPicture;
flat out vec3 look;
flat out vec2 pixel;

void main() {
    inPicture = region;
    look = settings;
    pixel = pixelSize;
    gl_PointSize = centreAndSide.z;
    gl_Position = vec4(centreAndSide.xy / extent * 2.0 - 1.0, 0.0, 1.0);
}
