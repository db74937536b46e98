// The billows: noise that adds to the clouds the detail for which their volume is too coarse. There are three levels of
// detail, and each defines the same three functions for cloud_march.glsl:
//
//     detailForRay()       is called once, before the march;
//     detailAtStep()       is called at each step;
//     withSurfaceDetail()  is called once, where the ray met cloud. It changes only the shading.
//
// All numbers are tuned by eye.
#include "lib/scene.glsl"
#include "sky/noise.glsl"
#include "sky/ray.glsl"

// How far the noise has drifted, in tiles, and the side of a tile, in metres.
uniform vec2 billowDrift;
uniform float billowTile;

struct Detail {
    // What the billows add to the mass of the volume.
    float mass;
    // It points into the billows, so shading uses it as a reversed normal. It is not normalized.
    vec3 gradient;
};

// The march allows for billows that add this much mass outside the smooth cloud. Larger ones are rare out there,
// because detailAtStep fades them.
const float MAX_DETAIL_MASS = 0.045;
// A small offset, tuned by eye, that keeps clouds about the same size at each quality. It is taken off where billows
// are read at each step, and added where they are not.
const float DETAIL_MASS_OFFSET = 0.012;

vec3 billowTilesPerMetre() {
    // Billows are wider than they are tall.
    const vec3 FLATTENING = vec3(1.0, 1.4, 1.0);
    return FLATTENING / billowTile;
}

vec3 billowCoordinates(vec3 point) {
    return point * billowTilesPerMetre() + vec3(billowDrift.x, 0.0, billowDrift.y);
}

TextureRay rayInBillows(Ray ray) {
    vec3 scale = billowTilesPerMetre();
    return TextureRay(billowCoordinates(ray.origin), scale * ray.direction, vec3(0.0, scale.y, 0.0));
}

// Two octaves of noise. The gradient of the first displaces the second (domain warping).
Detail billowsAt(vec3 uvw) {
    const float LARGE_MASS = 0.25;
    const float SMALL_MASS = 0.21;
    const float SMALL_FREQUENCY = 4.0;
    const float SMALL_GRADIENT = 0.55;
    const float WARP = 0.5;
    vec4 large = billowNoise(uvw);
    vec4 small = billowNoise(SMALL_FREQUENCY * uvw + WARP * large.yzw);
    return Detail(LARGE_MASS * large.x + SMALL_MASS * small.x, large.yzw + SMALL_GRADIENT * small.yzw);
}

#ifdef BILLOWS_AT_EACH_STEP
// Full detail: the noise is read at each step.

Detail detailForRay(Ray ray) {
    return Detail(0.0, vec3(0.0));
}

Detail detailAtStep(Detail rayDetail, vec3 uvw, float smoothMass) {
    // Billows must fade quickly outside the cloud, or small pieces would float beside it.
    const float FADE_PER_MASS = 2.5;
    Detail detail = billowsAt(uvw);
    detail.mass += FADE_PER_MASS * min(smoothMass + DETAIL_MASS_OFFSET, 0.0) - DETAIL_MASS_OFFSET;
    return detail;
}

// A third octave is too fine to shape a cloud, but it shades those that are near.
vec3 withSurfaceDetail(vec3 gradientSum, Ray ray, float range, float opacity) {
    const float FREQUENCY = 11.0;
    const float WEIGHT = 0.25;
    const float NEAR_METRES = 1000.0;
    const float FAR_METRES = 5000.0;
    vec3 gradient = billowNoise(FREQUENCY * billowCoordinates(pointAlong(ray, range))).yzw;
    return gradientSum + WEIGHT * ramp(FAR_METRES, NEAR_METRES, range) * opacity * gradient;
}

#else

Detail detailAtStep(Detail rayDetail, vec3 uvw, float smoothMass) {
    return rayDetail;
}

#ifdef SKY_MAP
// No detail: at this quality the sky map is too small to show any.

Detail detailForRay(Ray ray) {
    return Detail(DETAIL_MASS_OFFSET, vec3(0.0));
}

vec3 withSurfaceDetail(vec3 gradientSum, Ray ray, float range, float opacity) {
    return gradientSum;
}

#else
// Cheap detail: a few long steps would miss most billows. So the noise is read once, on a dome around the eye, and
// used for the whole ray. That still makes the outlines of the clouds ragged.

Detail detailForRay(Ray ray) {
    const float MIN_DOME_RADIUS_METRES = 2600.0;
    const float MASS_WEIGHT = 0.42;
    const float GRADIENT_WEIGHT = 0.6;
    Detail onDome = billowsAt(billowCoordinates(pointAlong(ray, MIN_DOME_RADIUS_METRES + 2.0 * scene.cloudBase)));
    return Detail(onDome.mass * MASS_WEIGHT + DETAIL_MASS_OFFSET, onDome.gradient * GRADIENT_WEIGHT);
}

// The dome has no perspective, so near clouds are also shaded by the large billows at their true position.
vec3 withSurfaceDetail(vec3 gradientSum, Ray ray, float range, float opacity) {
    const float DOME_WEIGHT = 0.8;
    const float WEIGHT = 0.7;
    const float NEAR_METRES = 2000.0;
    const float FAR_METRES = 7000.0;
    vec3 gradient = billowNoise(billowCoordinates(pointAlong(ray, range))).yzw;
    return DOME_WEIGHT * gradientSum + WEIGHT * ramp(FAR_METRES, NEAR_METRES, range) * opacity * gradient;
}

#endif
#endif
