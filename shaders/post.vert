// Squares across the viewport, each drawn as a point, with the settings that the fragment stage needs.
#define VARYING flat out
#include "lib/post_varyings.glsl"

layout(location = 0) in vec3 centreAndSide;

// The viewport, which is rounded up to whole squares, and the size of a pixel of the target.
uniform vec2 extent;
uniform vec2 pixelSize;
// Where the target lies in the whole picture, from 0 to 1: its corner and its size.
uniform vec4 region;
// Saturation, vignette, and the share of this picture in a dissolve.
uniform vec3 settings;
uniform vec4 holdAndSkyFloor;

void main() {
    // gl_PointCoord runs downward from the top left corner.
    vec2 span = vec2(1.0, -1.0) * centreAndSide.z;
    inPixels = vec4(centreAndSide.xy - 0.5 * span, span);
    pixel = pixelSize;
    inPicture = region;
    look = settings;
    backdrop = holdAndSkyFloor;
    gl_PointSize = centreAndSide.z;
    gl_Position = vec4(centreAndSide.xy / extent * 2.0 - 1.0, 0.0, 1.0);
}
