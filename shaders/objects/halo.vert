// The air that the lantern lights up around itself. In her reflection, it becomes the lantern's glint.
#include "lib/quad.glsl"
#include "lib/scene.glsl"

uniform mat4 projection;
// Half its width and height in the viewport, which spans 2.
uniform vec2 extent;
uniform float strength;

out vec2 offset;
out vec3 glow;

void main() {
    offset = quadCorner();
    glow = scene.lanternLight * strength;
    gl_Position = projection * vec4(scene.lanternPosition, 1.0) + vec4(offset * extent, 0.0, 0.0);
}
