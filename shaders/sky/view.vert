// One triangle on the far plane that covers the viewport, with the view ray of each pixel. clouds.frag uses it to draw
// an image of the sky, and backdrop.frag to put that image behind the scene.
#include "lib/quad.glsl"
#include "lib/scene.glsl"

// For the backdrop: from a direction to homogeneous coordinates in the images of the sky.
uniform mat4 toClouds;
uniform mat4 toFadingClouds;

// From 0 to 1 across the viewport.
out vec2 uv;
// In world space, and not normalized.
out vec3 viewRay;
out vec3 cloudCoordinates;
out vec3 fadingCoordinates;

void main() {
    uv = fullScreenTriangleUv();
    vec2 onImagePlane = mix(scene.window.xy, scene.window.zw, uv);
    viewRay = scene.forward + scene.right * onImagePlane.x + scene.up * onImagePlane.y;
    cloudCoordinates = mat3(toClouds) * viewRay;
    fadingCoordinates = mat3(toFadingClouds) * viewRay;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
