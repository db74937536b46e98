#define VARYING out
#include "lib/atmosphere.glsl"
#include "lib/sea.glsl"
#include "lib/sea_cells.glsl"
#include "lib/sea_marks.glsl"
#include "lib/sea_varyings.glsl"
#include "lib/shadow.glsl"

// A vertex of the grid, in cells; and its patch's corner and cell size.
layout(location = 0) in vec2 gridPoint;
layout(location = 1) in vec3 tile;

// See SeaMesh: cell size for each metre from the eye, at the least, and at the ship; and the eye's height.
uniform vec4 meshDensity;
// Beyond this size, cells grow twice as fast.
uniform float largestNearCell;
// For each layer of ripples: its scale in xy, and how far it has drifted in zw.
uniform vec4 layers[3];
uniform vec3 deepColor;
uniform vec3 glowColor;
uniform vec2 foamLevels;
// Opacity, trails and streaks.
uniform vec3 foamAmounts;
uniform vec2 streakAngles;

// Its variants draw patches that share edges.
invariant gl_Position;
#ifdef PROBE
out vec3 drawnPosition;
#endif

const vec3 FOAM_COLOR = vec3(0.87, 0.93, 0.95);

float cellSizeAt(vec2 point) {
    float forEye = meshDensity.x * length(vec3(point - scene.eye.xz, meshDensity.w));
    float forShip = meshDensity.z + meshDensity.x * max(length(point) - SHIP_SURROUNDINGS, 0.0);
    float size = max(min(forEye, forShip), meshDensity.y);
    return max(size, 2.0 * size - largestNearCell);
}

// Where the next patch is coarser, odd vertices slide on to even ones, so the two meet without a crack.
vec2 meshPoint() {
    vec2 point = tile.xy + gridPoint * tile.z;
    float morph = saturate((cellSizeAt(point) / tile.z - 1.55) / 0.44);
    return point - mod(gridPoint, 2.0) * tile.z * morph;
}

vec3 normalOf(Water water) { return normalize(vec3(-water.slope.x, 1.0, -water.slope.y)); }

float softSunlight(vec3 position) {
    const vec3 PENUMBRA = vec3(0.014, 0.01, 0.0);
    vec3 centre = shadowCoordinates(position);
    return 0.5 * (sunlit(centre + PENUMBRA) + sunlit(centre - PENUMBRA));
}

void placeRipples(vec2 point, Water water) {
    vec2 along = toWind(point);
    vec2 slope = toWind(water.slope);
    // Ripples bunch up on a crest.
    vec2 carried = along - slope * (0.6 * scene.waveScale);
    // Far off, only the facets that lean toward the eye can be seen.
    vec2 lean = toEye.xz * (0.25 * scene.roughness * square(square(1.0 - saturate(toEye.y))));
    seenSlope = slope - lean;
    broadUv = carried * layers[0].xy + layers[0].zw;
    rippleUv = vec4(TURN * carried * layers[1].xy + layers[1].zw, carried * TURN * layers[2].xy + layers[2].zw);
    tileSides = inversesqrt(vec3(layers[0].x * layers[0].y, layers[1].x * layers[1].y, layers[2].x * layers[2].y));
    // Equal levels give a hard edge.
    float foamLevel = (water.height - foamLevels.x) / max(foamLevels.y - foamLevels.x, 1e-3);
    chop = vec3(0.7 * square(scene.ripples) + 3.5 * sqrt(water.lostSlope), water.crest, foamLevel);
    float alphaSquared = square(0.02 + 0.5 * square(scene.roughness));
    finish = vec4(scene.ripples, scene.roughness, 0.6 / alphaSquared, min(0.25 / alphaSquared, 90.0));
}

// At a glance a pixel covers a long, thin patch. Mipmaps that suit its length would blur it, so finer ones are read.
void chooseMipmaps(vec3 position, Water water) {
    vec3 offset = position - scene.eye;
    float facing = 0.02 + abs(dot(normalize(offset), normalOf(water)));
    float depth = max(dot(offset, scene.forward), 0.5 * length(offset));
    texelsPerMetre = min(3.3 * facing, 1.7) / (scene.pixelAngle * depth);
}

void spreadFoam(vec2 point, Water water, float churn) {
    float streak = 0.7 + 0.3 * sin(dot(point, vec2(0.35, 0.5)) + streakAngles.x)
                             * sin(dot(point, vec2(0.13, -0.21)) + streakAngles.y);
    vec2 lingering = smoothstep(1.9 * foamLevels.x - 0.9 * foamLevels.y - 0.01, foamLevels.y, water.earlier);
    // A short wave that stands steep spills its top, and that foam lingers too.
    float trail = max(max(lingering.x, 0.7 * lingering.y), 1.7 * ramp(0.16, 0.5, water.crest));
    foamKinds = vec4(vec3(streak, trail * foamAmounts.y, foamAmounts.z) * foamAmounts.x, churn);
}

void light(vec3 position, Water water, float gloom) {
    vec3 eyeward = normalize(scene.eye - position);
    vec3 normal = normalOf(water);
    vec3 sun = scene.sunLight * softSunlight(position);
    float flashFacing = saturate(0.1 + dot(normal, scene.flashDirection));

    deepLight = deepColor * (scene.ambientAbove * 2.4 + sun * 0.35 + scene.flashLight * 0.05) * (1.0 - gloom);
    // Light that entered the back of a crest leaves by the side that faces the eye.
    float thin = saturate(0.27 * water.height / scene.waveScale + 1.0 * water.crest + 0.12);
    // Low waves are too thick at the top for that.
    thin *= min(0.35 + 0.5 * scene.waveScale, 1.0);
    vec3 backlight = 0.8 * scene.ambientAbove + sun * (0.08 + 0.4 * lobe(-eyeward, scene.sunDirection, 1.5))
                   + scene.flashLight * 0.1;
    glowLight = glowColor * backlight * (thin * thin + 0.02) * (1.0 - gloom);
    foamLight.rgb = FOAM_COLOR * (scene.ambientAbove * (1.9 - 0.9 * gloom) * normal.y
                                  + sun * saturate(0.25 + dot(normal, scene.sunDirection)) * 0.8
                                  + scene.flashLight * 0.3 * flashFacing + 0.5 * lanternAt(position));

    vec3 between = normalize(eyeward + scene.sunDirection + vec3(0.0, 1e-3, 0.0));
    float fresnel = 0.03 + 0.55 * pow(1.0 - 0.999 * saturate(dot(between, eyeward)), 5.0);
    // Cloud spreads the sun's light, and the sky map mirrors what has been spread.
    sunGlint.rgb = sun * fresnel * (1.0 - 0.8 * scene.cloudCover);
    halfway.xyz = toWind(between);
}

void placeMirror(vec3 position) {
    vec2 level = normalize(vec2(1e-3, 0.0) - scene.eye.xz);
    vec2 place = (scene.mirrorProjection * vec4(position, 1.0)).xy * 0.5 + 0.5;
    shipward = toWind(level);
    foamLight.a = place.x;
    sunGlint.a = place.y;
    halfway.a = -dot(position.xz, level) / (2.0 * scene.mirrorRadius);
}

void main() {
#ifdef SKIRT
    vec3 rail = (scene.shipToWorld * vec4(tile, 1.0)).xyz;
    vec2 point = rail.xz;
#else
    vec2 point = meshPoint();
#endif
    Water water = waterAt(point, cellSizeAt(point));
    vec3 position = vec3(point.x, water.height, point.y);
    vec2 marked = marksAt(point);
#ifdef SKIRT
    // Where the sea stands above the rail, this wall of white water closes the hole that the hull cuts in it.
    position.y = gridPoint.y > 0.5 ? max(water.height + 0.1, rail.y) : rail.y;
    point += (position.y - water.height) * normalize(point);
    marked.x = 1.1;
#endif
#ifdef BESIDE_SHIP
    aboard = vec4((scene.worldToShip * vec4(position, 1.0)).xyz, scene.shipWay);
#endif
#ifdef CLOSE
    closeness = ramp(CLOSE_RANGE, 0.55 * CLOSE_RANGE, distance(position, scene.eye));
#endif
#ifdef PROBE
    drawnPosition = position;
#endif

    toEye = toWind(normalize(scene.eye - position));
    placeRipples(point, water);
    chooseMipmaps(position, water);
    spreadFoam(point, water, marked.x);
    light(position, water, marked.y);
    placeMirror(position);
    fog = fogBefore(position);
    fog.a = max(fog.a, ramp(0.6, 0.95, distance(point, scene.eye.xz) / scene.seaRadius));
    fog.rgb *= fog.a;
    clearness = 1.0 - fog.a;
    gl_Position = project(position);
}
