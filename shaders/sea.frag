#define VARYING in
#include "lib/math.glsl"
#include "lib/hull.glsl"
#include "lib/sea_varyings.glsl"
#include "lib/sky_map.glsl"
#include "lib/tiling.glsl"

// The broad ripples, and the fine ones.
uniform Tiling waterTexture;
uniform sampler2D skyMap;
uniform sampler2D mirrorTexture;

out vec4 color;

struct Detail {
    vec2 slope;
    // Foam shows where its cover exceeds this.
    float lace;
    float grain;
    float patches;
    float windrows;
};

Detail readDetail() {
    vec3 finest = texelsPerMetre * tileSides;
    vec4 broad = readTiling(waterTexture, WATER_SIDE, vec3(broadUv, 0.0), finest.x);
    vec4 middle = readTiling(waterTexture, WATER_SIDE, vec3(rippleUv.xy, 1.0), finest.y);
    vec4 fine = readTiling(waterTexture, WATER_SIDE, vec3(rippleUv.zw, 1.0), finest.z);
#ifdef CLOSE
    // The fine layer is blurred at this range, and takes its own grain from a smaller copy. Whole numbers keep that
    // from jumping when the drift wraps.
    vec2 grainUv = mat2(4.0, 1.0, -1.0, 4.0) * rippleUv.zw;
    vec4 grain = readTiling(waterTexture, WATER_SIDE, vec3(grainUv, 1.0), finest.z / sqrt(17.0)) - 0.5;
    fine.rgb += grain.rgb * vec3(0.6, 0.6, 0.55) * closeness;
#endif
    float gust = 0.35 + 1.3 * broad.a;
    vec2 finer = (middle.xy - 0.5) * TURN * 0.85 + TURN * (fine.xy - 0.5) * 0.7;
    vec2 slope = (broad.xy - 0.5) * chop.x + finer * (finish.x * gust);
    return Detail(slope, 0.42 * middle.b + 0.58 * fine.b, fine.b, 0.55 * broad.a + 0.45 * middle.a, broad.b);
}

#ifdef BESIDE_SHIP
// The distance from her planking, which is negative inside her.
float hullGap() {
    float y = clamp(aboard.y, KEEL, hullRail(aboard.x));
    float beyondEnds = max(aboard.x - hullStem(y), hullStern(y) - aboard.x);
    return max(abs(aboard.z) - hullHalfWidth(aboard.x, y), beyondEnds);
}

// The foam that she throws up along her waterline.
float waterlineFoam() {
    float reach = 0.25 + 1.3 * finish.x + aboard.w * (1.5 + 1.7 * ramp(2.0, 11.0, aboard.x));
    return square(saturate(1.0 - hullGap() / reach)) * saturate(aboard.y - KEEL) * min(0.2 + aboard.w + finish.x, 1.2);
}
#endif

float foamCover(Detail detail) {
    float stirred = foamKinds.w;
#ifdef BESIDE_SHIP
    stirred = max(stirred, waterlineFoam());
#endif
    float broken = saturate(3.4 * detail.patches - 1.15 + 1.2 * chop.y);
    float onCrest = smoothstep(0.0, 1.0, chop.z) * foamKinds.x * (0.35 + 1.1 * broken);
    float trail = foamKinds.y * (0.3 + 0.65 * broken);
    float windrow = foamKinds.z * (0.14 + 0.6 * detail.windrows);
    return max(max(onCrest, trail) + windrow * (1.0 - onCrest), stirred * (0.55 + 1.3 * detail.patches));
}

// The ship and her lantern where the reflected ray meets the upright plane through her.
vec4 mirroredShip(vec3 reflected) {
    float reach = halfway.a / max(dot(reflected.xz, shipward), 0.05);
    vec2 slant = vec2(reflected.z * shipward.x - reflected.x * shipward.y, reflected.y);
    vec2 place = vec2(foamLight.a, sunGlint.a) + slant * reach;
    return texture(mirrorTexture, place) * saturate(8.0 * halfway.a + 1.0);
}

// GGX's lobe, without its tail, which would haze the whole sea.
float sparkle(vec3 normal) {
    float halfwaySquared = lengthSquared(halfway.xyz);
    float off = abs(halfwaySquared - square(dot(normal, halfway.xyz)));
    float spread = halfwaySquared / (halfwaySquared + finish.z * off);
    return finish.w * spread * spread * spread;
}

vec3 shadeWater(vec3 upward, float aeration, float relief) {
    float roughness = finish.y;
    // The ray is `stretch` long. The reads need not wait for the normal to be brought to length.
    float stretch = lengthSquared(upward);
    vec3 reflected = 2.0 * dot(upward, toEye) * upward - stretch * toEye;
    vec3 lifted = vec3(reflected.x, abs(reflected.y), reflected.z);
    vec3 sky = textureLod(skyMap, skyMapPlace(lifted, stretch), 0.0).rgb;
#ifdef NO_MIRROR
    vec4 ship = vec4(0.0);
#else
    vec4 ship = mirroredShip(lifted);
#endif
    vec3 normal = upward * inversesqrt(stretch);
    float facing = dot(normal, toEye);
    // A ray sent downward meets the next wave, and sees mostly dark water.
    float escapes = saturate(1.0 + 5.0 * roughness * reflected.y / stretch);
    // Rough water scatters her image too widely to show much of it.
    ship *= (1.0 - roughness) * escapes;
    sky = sky * (1.0 - ship.a) + ship.rgb;
    float grazing = 1.0 - saturate(facing);
    float fresnel = 0.025 + (0.975 - 0.6 * roughness) * square(square(grazing)) * mix(grazing, 1.0, roughness);

    float through = saturate(0.2 + 2.0 * dot(normal.xz, toEye.xz));
    vec3 body = deepLight * (max(1.45 - 0.9 * grazing + 2.5 * relief, 0.2) + 2.2 * aeration)
              + glowLight * (through + 0.5 * aeration);
    return mix(body, sky * (0.4 + 0.6 * escapes), fresnel) + sunGlint.rgb * ((1.0 - ship.a) * sparkle(normal));
}

void main() {
    Detail detail = readDetail();
    float cover = foamCover(detail);
    // Cover moves a threshold across the lace, so thin foam is a net and not a pale wash.
    float excess = cover - detail.lace;
    float film = saturate(4.0 * excess + 1.0);
    float net = saturate(12.0 * excess);
    float froth = square(saturate(1.8 * excess));
    float foam = (0.13 * film + 0.2 * net + 0.67 * froth) * saturate(6.0 * cover);

    vec3 upward = vec3(-seenSlope - detail.slope, 1.0).xzy;
    // Ripples that lean toward the light are brighter, which is what shows them from above.
    float relief = -dot(detail.slope, halfway.xz - toEye.xz * 0.6);
    vec3 foamColor = foamLight.rgb * max(1.0 - 0.22 * detail.grain + 0.7 * relief, 0.4);
    vec3 light = mix(shadeWater(upward, cover, relief), foamColor, foam);
#ifdef HIGH_QUALITY
    color = vec4(clamp((light * clearness + fog.rgb) * (1.0 / (clearness + fog.a)), 0.0, 1.0), 1.0);
#else
    // With one sample the shares add up, and a buffer of fractions clamps by itself.
    color = vec4(light * (1.0 - fog.a) + fog.rgb, 1.0);
#endif
#ifdef BESIDE_SHIP
    // Last, since no mipmap can be chosen beside a discarded pixel.
    if (hullGap() < -0.1) discard;
#endif
}
