// The ship and the figures. Their meshes are fine enough for light to be worked out at the vertices.
#include "lib/atmosphere.glsl"
#include "lib/shadow.glsl"

layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec2 restUv;
layout(location = 3) in vec3 restColor;
// Pattern, gloss, translucency and glow.
layout(location = 4) in vec4 finish;
layout(location = 5) in vec4 cloth;
layout(location = 6) in float bone;

uniform mat4 projection;
uniform mat4 bones[32];
// The angles of the two flutters; how hard they are; and how full the sails are.
uniform vec4 flutter;
uniform vec3 canvasColor;

#if defined(PLAIN) || defined(MIRRORED)
// For shapes too small in the picture to show their pattern, all is worked out here.
centroid out vec3 plainLight;
#define VARYING
vec2 patternPlace;
float patternLayer;
#else
#define VARYING centroid out
// Not a centroid, which would upset the choice of mipmap along each edge.
out vec2 patternPlace;
flat out float patternLayer;
#endif
// The cosine between the normal and the line of sight.
VARYING float facingEye;
VARYING vec3 shadowPlace;
// The light that the surface scatters, in shadow and from the sun; and that it mirrors. Fog has thinned all three.
VARYING vec3 shadeLight;
VARYING vec3 sunLight;
VARYING vec3 sheen;
VARYING vec3 fogLight;

const float CANVAS = 2.0;

mat4 skin() {
#ifdef SKINNED
    int first = int(bone);
    return bones[first] * (1.0 - fract(bone)) + bones[first + 1] * fract(bone);
#else
    return bones[0];
#endif
}

// What a light from `direction` gives: on its own side, and through the cloth on the other.
float diffuse(vec3 facing, vec3 direction) {
    float cosine = dot(facing, direction);
    return max(cosine, 0.0) * (1.0 - 0.5 * finish.z) + (max(-cosine, 0.0) + 0.15) * finish.z;
}

void light(vec3 position, vec3 normal) {
    vec3 toEye = normalize(scene.eye - position);
    // Sheets have two sides. The margin keeps the far edge of a round thing from turning inside out.
    vec3 facing = dot(normal, toEye) < (finish.z > 0.0 ? 0.0 : -0.45) ? -normal : normal;
    vec3 tint = finish.x == CANVAS ? restColor * canvasColor : restColor;
    vec3 lantern = lanternAt(position) * diffuse(facing, normalize(scene.lanternPosition - position));
    vec3 ambient = mix(scene.ambientBelow, scene.ambientAbove * 2.3 + 0.12 * scene.sunLight, 0.55 + 0.45 * facing.y)
                 * (1.0 + 0.3 * dot(facing, scene.sunDirection));
    vec3 glow = scene.lanternLight * 0.04 * max(finish.w, 0.0) + tint * (scene.lightUnit * max(-finish.w, 0.0));
    vec4 fog = fogBefore(position);
    float clear = 1.0 - fog.a;

    vec3 flash = scene.flashLight * 0.3 * diffuse(facing, scene.flashDirection);
    shadeLight = clear * (tint * (ambient + flash + lantern) + glow);
    // Everything is wet: it glints, it mirrors the sky at a glance, and a flash draws a hard rim on it.
    vec3 reflected = reflect(-toEye, facing);
    float glint = 0.15 * finish.y * lobe(reflected, scene.sunDirection, 12.0);
    sunLight = clear * scene.sunLight * (tint * diffuse(facing, scene.sunDirection) + glint);
    // Cloud spreads the sun over the sky, which fills in its shadows.
    float spread = 0.5 * square(scene.cloudCover);
    shadeLight += sunLight * spread;
    sunLight *= 1.0 - spread;
    vec3 rim = scene.flashLight * 0.8 * saturate(0.3 + dot(facing, scene.flashDirection));
    sheen = clear * finish.y * (scene.ambientAbove * 0.8 * saturate(0.55 + 1.5 * reflected.y) + rim + 0.3 * lantern);
    fogLight = fog.rgb * fog.a;
    patternPlace = restUv;
    patternLayer = finish.x;
    facingEye = dot(facing, toEye);
    // Moved off the surface on the sun's side, or it would shadow itself.
    vec3 lift = normal * (0.2 * sign(dot(normal, scene.sunDirection))) + scene.sunDirection * 0.45;
    shadowPlace = shadowCoordinates(position + lift);
}

void main() {
    const vec3 SLOW_RIPPLE = vec3(2.3, 0.9, 1.3);
    const vec3 FAST_RIPPLE = vec3(4.1, -1.7, -2.1);
    vec2 angles = vec2(dot(restPosition, SLOW_RIPPLE), dot(restPosition, FAST_RIPPLE)) - flutter.xy;
    vec2 heights = cloth.w * flutter.z * vec2(0.7, 0.3);
    vec3 moved = restPosition + cloth.xyz * (flutter.w - 1.0) + restNormal * dot(heights, sin(angles));
    vec2 slopes = heights * cos(angles);

    mat4 toWorld = skin();
    vec3 position = (toWorld * vec4(moved, 1.0)).xyz;
    light(position, normalize(mat3(toWorld) * (restNormal - slopes.x * SLOW_RIPPLE - slopes.y * FAST_RIPPLE)));
#if defined(MIRRORED)
    plainLight = 0.6 * shadeLight + 0.5 * sunLight + fogLight;
#elif defined(PLAIN)
    plainLight = shadeLight + sunLight * sunlit(shadowPlace) + sheen * 0.1 + fogLight;
#endif
    gl_Position = projection * vec4(position, 1.0);
}
