// One triangle on the far plane that covers the image of the clouds, with the view ray of each pixel. clouds.frag uses
// it to draw that image, and backdrop.frag to put the image behind the scene.
#include "lib/quad.glsl"
#include "lib/scene.glsl"

// Where the image lies in the scene's viewport, and in the viewport that is being drawn. Each is a corner in xy and a
// size in zw, as fractions of the viewport.
uniform vec4 sceneRect;
uniform vec4 targetRect;

// From 0 to 1 across the image.
out vec2 uv;
// In world space, and not normalized.
out vec3 viewRay;

void main() {
    uv = fullScreenTriangleUv();
    vec2 onImagePlane = mix(scene.window.xy, scene.window.zw, sceneRect.xy + sceneRect.zw * uv);
    viewRay = scene.forward + scene.right * onImagePlane.x + scene.up * onImagePlane.y;
    gl_Position = vec4((targetRect.xy + targetRect.zw * uv) * 2.0 - 1.0, 1.0, 1.0);
}
