// The sheet of water that a splash throws.
#include "lib/atmosphere.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place;
layout(location = 2) in vec3 opacities;

out vec3 uv;
centroid out vec3 light;
centroid out vec3 density;
centroid out float clearance;

void main() {
    vec4 fog = fogBefore(position);
    uv = vec3(place, 1.0);
    // Where it is thick, it shades itself.
    light = mix(dropletLight(position) * (1.5 - 0.45 * opacities.z), fog.rgb, fog.a);
    density = opacities;
    clearance = 1.0;
    gl_Position = project(position);
}
