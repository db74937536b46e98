#include "lib/atmosphere.glsl"
#include "lib/shadow.glsl"
#include "lib/surface.glsl"

uniform sampler2DArray patterns;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 tint;
in vec4 finish;
in vec3 shadowPlace;
in vec4 fog;
out vec4 color;

// What a light from `direction` gives: on its own side, and through the cloth on the other.
float diffuse(vec3 facing, vec3 direction, float translucency) {
    float cosine = dot(facing, direction);
    return max(cosine, 0.0) * (1.0 - 0.5 * translucency) + max(-cosine, 0.0) * translucency + 0.12 * translucency;
}

void main() {
    vec4 pattern = texture(patterns, vec3(uv, finish.x));
    vec3 albedo = tint * pattern.rgb * 2.0;
    float gloss = finish.y * pattern.a;
    float translucency = finish.z * pattern.r * 2.0;
    vec3 toEye = normalize(scene.eye - position);
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    vec3 toLantern = normalize(scene.lanternPosition - position);

    vec3 sun = scene.sunLight * sunlit(shadowPlace);
    vec3 lantern = lanternAt(position);
    vec3 light = mix(scene.ambientBelow, scene.ambientAbove * 1.9, 0.5 + 0.5 * facing.y) * (1.0 + 0.3 * dot(facing, scene.sunDirection))
               + sun * diffuse(facing, scene.sunDirection, translucency)
               + scene.flashLight * 0.4 * diffuse(facing, scene.flashDirection, translucency)
               + lantern * diffuse(facing, toLantern, translucency);

    // Everything is wet: it mirrors the sky at a glance, and a flash draws a hard rim on it.
    float glancing = square(square(1.0 - saturate(dot(facing, toEye))));
    float skyward = saturate(0.55 + 1.5 * reflect(-toEye, facing).y);
    vec3 sheen = scene.ambientAbove * skyward * (0.035 + 0.6 * glancing)
               + sun * highlight(facing, toEye, scene.sunDirection, 0.04) * 1.5
               + scene.flashLight * glancing * saturate(0.3 + dot(facing, scene.flashDirection))
               + lantern * highlight(facing, toEye, toLantern, 0.04) * 2.0;

    vec3 glow = pattern.rgb * 2.0 * (scene.lanternLight * 0.04 * max(finish.w, 0.0) + tint * max(-finish.w, 0.0));
    color = vec4(mix(albedo * light + gloss * sheen + glow, fog.rgb, fog.a), 1.0);
}
