// A billboard for the glow that the lantern makes in the air around it. In the ship's reflection, the same billboard
// becomes the lantern's glint on the water.
#include "lib/quad.glsl"
#include "lib/scene.glsl"

uniform mat4 projection;
// Half the billboard's width and height, in clip space.
uniform vec2 extent;
// For the depth test, from -1 at the near plane to 1 at the far one.
uniform float depth;
// The fraction of the lantern's light that the air scatters toward the eye.
uniform float strength;

// From -1 to 1 across the billboard.
out vec2 offset;
out vec3 peakRadiance;

void main() {
    offset = quadCorner();
    peakRadiance = scene.lanternLight * strength;
    gl_Position = projection * vec4(scene.lanternPosition, 1.0) + vec4(offset * extent, 0.0, 0.0);
    gl_Position.z = depth * gl_Position.w;
}
