// One layer of the light within the clouds.
#include "sky/volume.glsl"

uniform float level;
uniform float depth;
// In the wind's axes.
uniform vec3 sun;

in vec2 place;
out vec4 color;

vec4 texelAt(vec3 offset) {
    return textureLod(cloudVolume, vec3(place + offset.xz / scene.cloudTile, level + offset.y / depth), 0.0);
}

// The metres of solid cloud in one direction, by strides that grow.
float cloudToward(vec3 direction, float stride, float growth, int steps) {
    float along = 0.0, sum = 0.0;
    for (int i = 0; i < steps; ++i, along += stride, stride *= growth)
        sum += stride * saturate(0.1 + 9.0 * massOf(texelAt(direction * (along + 0.5 * stride))));
    return sum;
}

void main() {
    const float SUN_REACH = 330.0, SKY_REACH = 330.0, SIDE_REACH = 160.0, DEEPEST = 2000.0;
    float above = cloudToward(vec3(0.0, 1.0, 0.0), 0.035 * depth, 1.8, 5);
    // The bright strip under the clouds lights them from the side.
    float beside = cloudToward(normalize(vec3(sun.x, -0.3, sun.z)), 90.0, 2.2, 3);
    float sky = 0.8 / square(1.0 + above / SKY_REACH) + 0.2 * exp(-beside / SIDE_REACH);
    color = vec4(texelAt(vec3(0.0)).r, exp(-cloudToward(sun, 60.0, 1.65, 9) / SUN_REACH), sqrt(sky), above / DEEPEST);
}
