// The second step in making the cloud volume (see volume.glsl). For one horizontal layer, it copies the mass that
// shape.frag wrote, and marches toward the sun and the sky to find how much of their light arrives. With that stored,
// a view ray needs no shadow rays of its own. The numbers are tuned by eye.
#include "sky/volume.glsl"

// The height of this layer, from 0 at the base of the slab to 1 at its top.
uniform float layerFraction;
// The thickness of the slab, in metres.
uniform float slabThickness;
// The direction to the sun, in wind space.
uniform vec3 sun;

in vec2 uv;
out vec4 color;

// `offset` is in metres from the texel that is being written.
vec4 texelAt(vec3 offset) {
    vec3 texel = vec3(uv + offset.xz / scene.cloudTile, layerFraction + offset.y / slabThickness);
    return textureLod(cloudVolume, texel, 0.0);
}

// The metres of solid cloud in one direction, by the midpoint rule. Each step is `growth` times as long as the last.
float thicknessToward(vec3 direction, float firstStepMetres, float growth, int stepCount) {
    float stepLength = firstStepMetres;
    float travelled = 0.0;
    float thickness = 0.0;
    for (int i = 0; i < stepCount; ++i) {
        thickness += stepLength * cloudDensityOf(texelAt(direction * (travelled + 0.5 * stepLength)));
        travelled += stepLength;
        stepLength *= growth;
    }
    return thickness;
}

float thicknessAbove() {
    const float FIRST_STEP_FRACTION = 0.035;
    const float GROWTH = 1.8;
    const int STEP_COUNT = 5;
    return thicknessToward(vec3(0.0, 1.0, 0.0), FIRST_STEP_FRACTION * slabThickness, GROWTH, STEP_COUNT);
}

// The Beer-Lambert law toward the sun. The result is the fourth root of the transmittance, as the volume stores it.
float sunTransmittanceRoot() {
    const float FIRST_STEP_METRES = 60.0;
    const float GROWTH = 1.65;
    const int STEP_COUNT = 9;
    const float ROOT_FALLOFF_METRES = 330.0;
    return exp(-thicknessToward(sun, FIRST_STEP_METRES, GROWTH, STEP_COUNT) / ROOT_FALLOFF_METRES);
}

// The Beer-Lambert law toward the bright strip of sky under the clouds, which lights them from the side.
float horizonTransmittance() {
    const float DOWNWARD_TILT = 0.3;
    const float FIRST_STEP_METRES = 90.0;
    const float GROWTH = 2.2;
    const int STEP_COUNT = 3;
    const float FALLOFF_METRES = 160.0;
    vec3 direction = normalize(vec3(sun.x, -DOWNWARD_TILT, sun.z));
    return exp(-thicknessToward(direction, FIRST_STEP_METRES, GROWTH, STEP_COUNT) / FALLOFF_METRES);
}

// The fraction of the sky's light that arrives. Light from above diffuses, so it fades slower than an exponential.
float skylightFraction(float metresAbove) {
    const float OVERHEAD_WEIGHT = 0.8;
    const float HORIZON_WEIGHT = 0.2;
    const float FALLOFF_METRES = 330.0;
    return OVERHEAD_WEIGHT / square(1.0 + metresAbove / FALLOFF_METRES) + HORIZON_WEIGHT * horizonTransmittance();
}

void main() {
    const float MAX_STORED_METRES = 2000.0;
    float packedMass = texelAt(vec3(0.0)).r;
    float metresAbove = thicknessAbove();
    float skylightRoot = sqrt(skylightFraction(metresAbove));
    color = vec4(packedMass, sunTransmittanceRoot(), skylightRoot, metresAbove / MAX_STORED_METRES);
}
