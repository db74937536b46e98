// The vertex shader of the user's own model, in the main, reflection and shadow passes.
#include "lib/shadow.glsl"
#include "objects/lighting.glsl"
#define VARYING out
#include "objects/model_varyings.glsl"

// See ModelVertex in C++.
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec4 restUvs;
layout(location = 3) in vec4 restColor;

uniform mat4 projection;
// It scales alike in all directions.
uniform mat4 modelToWorld;
uniform vec4 baseColorFactor;

void main() {
    position = (modelToWorld * vec4(restPosition, 1.0)).xyz;
    uvs = restUvs;
    vertexColor = baseColorFactor * restColor;
    gl_Position = projection * vec4(position, 1.0);
#ifndef DEPTH_ONLY
    vertexNormal = normalize(mat3(modelToWorld) * restNormal);
    shadowPosition = shadowCoordinates(withShadowBias(position, vertexNormal));
    Air air = airAt(position);
    vertexCloudTransmittance = air.cloudTransmittance;
    vertexAirFog = air.fog;
#endif
}
