// One triangle over the picture of the clouds, on the far plane.
#include "lib/scene.glsl"

// Where that picture lies in the scene's viewport, and in the one that is drawn to, each as a corner and a size.
uniform vec4 span;
uniform vec4 drawnAt;

out vec2 place;
out vec3 sight;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    vec2 onWindow = mix(scene.window.xy, scene.window.zw, span.xy + span.zw * place);
    sight = scene.forward + scene.right * onWindow.x + scene.up * onWindow.y;
    gl_Position = vec4((drawnAt.xy + drawnAt.zw * place) * 2.0 - 1.0, 1.0, 1.0);
}
