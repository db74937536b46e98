// Rigging, lightning, drops, trails, sparks and the reticle.
#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"
#include "lib/stroke.glsl"
#include "sky/volume.glsl"

layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in float radius;
// Premultiplied: with an alpha of 0 it only adds light.
layout(location = 3) in vec4 paint;

uniform mat4 projection;

centroid out vec4 strokeColor;
centroid out float across;
centroid out float coverage;
#ifdef RIGGING
// The place along the rope, in strands; and how plainly they show.
out vec2 lay;
out vec3 fromEye;
#endif

// The share of a point's light that gets down through the clouds to the eye.
float throughClouds(vec3 point) {
    const float CLEAR_DEPTH = 25.0, STEPS = 12.0;
    vec3 toBase = toWind(scene.eye - point) * saturate((point.y - scene.cloudBase) / max(point.y - scene.eye.y, 1.0));
    float mass = 0.0;
    for (float i = 0.0; i < STEPS; ++i) mass += saturate(0.1 + 9.0 * massOf(cloudAt(toWind(point) + toBase * (i / STEPS))));
    return exp(-mass * length(toBase) / (STEPS * CLEAR_DEPTH));
}

void main() {
    vec2 corner = quadCorner();
    vec3 point = corner.x < 0.0 ? from : to;
    vec3 direction = to - from;
    strokeColor = vec4(paint.rgb * scene.exposure, paint.a);
#ifdef RIGGING
    point = (scene.shipToWorld * vec4(point, 1.0)).xyz;
    direction = mat3(scene.shipToWorld) * direction;
    vec4 fog = fogBefore(point);
    vec3 light = scene.ambientAbove * 1.3 + 0.35 * scene.sunLight + 0.4 * scene.flashLight + lanternAt(point);
    strokeColor = vec4(mix(paint.rgb * light, fog.rgb, fog.a), 1.0);
    fromEye = point - scene.eye;
#endif
#ifdef WATER
    vec4 mist = fogBefore(point);
    strokeColor = paint * vec4(mix(dropletLight(point), mist.rgb, mist.a), 1.0);
#endif
#ifdef LIGHTNING
    strokeColor *= throughClouds(point);
#endif
    across = corner.y;
    gl_Position = projection * vec4(strokeCorner(point, direction, corner.y, radius, coverage), 1.0);
#ifdef RIGGING
    lay = vec2(0.5 * corner.x * length(direction) / (2.4 * radius), ramp(0.55, 0.85, coverage));
#endif
}
