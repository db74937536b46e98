// Ray marching through the cloud volume, from front to back. The march does no lighting. It averages what the ray
// meets into one CloudHit, which cloud_lighting.glsl then shades once.
//
// A step is as long as the mass says that the air is clear, as in sphere tracing. The mass is taken to be linear along
// each step. So the edge of a cloud can fall between two samples, and no jitter is needed to hide the steps.
// The numbers are tuned by eye.
#include "sky/cloud_detail.glsl"
#include "sky/ray.glsl"
#include "sky/volume.glsl"

// The maximum number of steps.
uniform int cloudSteps;

// A ray stops when its transmittance falls to this.
const float MIN_TRANSMITTANCE = 0.04;

// What a ray meets. All but the opacity are means, in which each step counts by how much it hides.
struct CloudHit {
    float opacity;
    // The distance along the ray, in metres.
    float range;
    // The green and blue channels of the volume.
    float sunTransmittanceRoot;
    float skylightRoot;
    // See Detail.
    vec3 gradient;
};

// The cloud at one point of a ray.
struct CloudSample {
    // Without the billows, and with them.
    float smoothMass;
    float mass;
    // The green and blue channels of the volume.
    vec2 light;
    vec3 gradient;
};

// The state of a march: the transmittance so far, and the weighted sums from which the means come.
struct MarchSums {
    float transmittance;
    float range;
    vec2 light;
    vec3 gradient;
};

TextureRay rayInVolume(Ray ray) {
    vec3 scale = 1.0 / vec3(vec2(scene.cloudTile), scene.cloudDepth);
    return TextureRay(volumeCoordinates(ray.origin), scale * ray.direction.xzy, vec3(0.0, 0.0, scale.z));
}

CloudSample sampleCloud(TextureRay inVolume, TextureRay inBillows, float range, Detail rayDetail) {
    vec4 texel = textureLod(cloudVolume, coordinatesAlong(inVolume, range), 0.0);
    float smoothMass = massOf(texel);
    Detail detail = detailAtStep(rayDetail, coordinatesAlong(inBillows, range), smoothMass);
    return CloudSample(smoothMass, smoothMass + detail.mass, texel.gb, detail.gradient);
}

// The extinction coefficient of cloud with a mass of 1, per metre. With few steps the cloud is made softer, or the
// steps would show. `stepFraction` is 1 / cloudSteps.
float extinctionPerMass(float stepFraction) {
    const float PER_METRE = 0.0045;
    const float CLEAR_SKY_HARDNESS = 22.0;
    const float OVERCAST_HARDNESS = 90.0;
    // Hardness is a plain factor. It is limited to the number of steps, so that fewer steps get softer cloud.
    float hardness = mix(CLEAR_SKY_HARDNESS, OVERCAST_HARDNESS, scene.cloudCover);
    return PER_METRE * min(1.0 / stepFraction, hardness);
}

// The exact mean of max(mass, 0) over a step along which the mass is linear.
float meanPositiveMass(float startMass, float endMass) {
    return 0.5 * square(max(endMass, 0.0) + max(startMass, 0.0)) / (abs(endMass) + abs(startMass) + 1e-6);
}

// The Beer-Lambert law, with a cheaper rational function in place of exp(-opticalDepth).
float stepTransmittance(float opticalDepth) {
    return 1.0 / (1.0 + opticalDepth + opticalDepth * opticalDepth);
}

// Where the light of a step comes from, as a fraction of the step. In thin cloud that is the middle of the part that is
// inside the cloud. In dense cloud it is nearer to where the ray enters. A step that starts inside counts as one of
// its ends, which is near enough.
float scatteringPosition(float startMass, float endMass, float opticalDepth) {
    const float SHIFT_PER_OPTICAL_DEPTH = 0.3;
    float entry = saturate(startMass / (startMass - max(endMass, 1e-4)));
    return mix(entry, 1.0, 0.5 / (1.0 + SHIFT_PER_OPTICAL_DEPTH * opticalDepth));
}

// Composites one step behind those before it. The step ends at `range`.
MarchSums withStep(MarchSums sums, CloudSample start, CloudSample end, float range, float stepLength,
                   float extinction) {
    float opticalDepth = extinction * meanPositiveMass(start.mass, end.mass) * stepLength;
    float weight = sums.transmittance * (1.0 - stepTransmittance(opticalDepth));
    float position = scatteringPosition(start.mass, end.mass, opticalDepth);
    sums.range += weight * (range - stepLength * (1.0 - position));
    sums.light += weight * mix(start.light, end.light, position);
    sums.gradient += weight * mix(start.gradient, end.gradient, position);
    sums.transmittance -= weight;
    return sums;
}

// The metres of clear air that a ray can skip. This uses the smooth mass. With the billows, neighbouring rays would
// skip different ones, and the image would be noisy.
float emptySpaceAhead(float smoothMass, float stepFraction) {
    // The mass only estimates the distance, so a ray skips a part of it. With few steps, it must risk a larger part.
    const float MIN_SAFETY_FACTOR = 0.35;
    const float MAX_SAFETY_FACTOR = 0.6;
    const float SAFETY_FACTOR_RISE = 8.0;
    float safetyFactor = min(MIN_SAFETY_FACTOR + SAFETY_FACTOR_RISE * stepFraction, MAX_SAFETY_FACTOR);
    float distanceToCloud = -(smoothMass + MAX_DETAIL_MASS) * METRES_PER_MASS;
    return max(safetyFactor * distanceToCloud, 0.0);
}

// The length of a step inside cloud. It is in proportion to the range, as the pixel footprint is. It also grows as the
// ray uses up its steps, so that the last ones reach far. `progress` is the fraction of the steps that has been used.
float minStepLength(float range, float progress, float stepFraction) {
    const float BASE_RATE = 0.4;
    const float MIN_BASE = 0.005;
    const float GROWTH_RATE = 2.5;
    const float MAX_GROWTH = 0.06;
    float base = max(BASE_RATE * stepFraction, MIN_BASE);
    float growth = min(MAX_GROWTH, GROWTH_RATE * stepFraction);
    return range * (base + growth * square(progress));
}

// A low ray can run out of steps inside the slab. This estimates the opacity that the rest of the slab would add.
float unreachedOpacity(Ray ray, float transmittance, float metresLeft) {
    const float OPAQUE_METRES = 3000.0;
    const float LOW_SIN_ELEVATION = 0.12;
    const float HIGH_SIN_ELEVATION = 0.36;
    float isUnfinished = step(MIN_TRANSMITTANCE, transmittance);
    float isLow = ramp(HIGH_SIN_ELEVATION, LOW_SIN_ELEVATION, ray.direction.y);
    return transmittance * scene.cloudCover * saturate(metresLeft / OPAQUE_METRES) * isUnfinished * isLow;
}

// Turns the sums into means. The cloud that the ray did not reach is taken to be lit like its last sample.
CloudHit resolveMarch(Ray ray, MarchSums sums, CloudSample last, float lastRange, float exitRange) {
    float unreached = unreachedOpacity(ray, sums.transmittance, exitRange - lastRange);
    float opacity = max(1.0 - sums.transmittance + unreached, 1e-4);
    float range = (sums.range + unreached * lastRange) / opacity;
    vec2 light = (sums.light + unreached * last.light) / opacity;
    vec3 gradient = withSurfaceDetail(sums.gradient, ray, range, opacity) / opacity;
    // A ray that stopped early counts as fully opaque.
    return CloudHit(saturate(opacity / (1.0 - MIN_TRANSMITTANCE)), range, light.x, light.y, gradient);
}

CloudHit marchClouds(Ray ray) {
    // This fraction at the bottom of the slab has almost no cloud.
    const float EMPTY_FRACTION = 0.07;
    const CloudSample CLEAR_SAMPLE = CloudSample(-1.0, -1.0, vec2(0.0), vec3(0.0));
    float range = rangeToAltitude(ray, scene.cloudBase + EMPTY_FRACTION * scene.cloudDepth);
    float exitRange = rangeToAltitude(ray, scene.cloudBase + scene.cloudDepth);
    float stepFraction = 1.0 / float(cloudSteps);
    float extinction = extinctionPerMass(stepFraction);
    Detail rayDetail = detailForRay(ray);
    TextureRay inVolume = rayInVolume(ray);
    TextureRay inBillows = rayInBillows(ray);

    MarchSums sums = MarchSums(1.0, 0.0, vec2(0.0), vec3(0.0));
    CloudSample previous = CLEAR_SAMPLE;
    float stepLength = 0.0;
    // The extra half step keeps rounding from changing the number of steps.
    float progress = 0.5 * stepFraction;
    // The test is at the bottom, because llvmpipe runs the body once more when it is at the top.
    do {
        range += stepLength;
        CloudSample current = sampleCloud(inVolume, inBillows, range, rayDetail);
        sums = withStep(sums, previous, current, range, stepLength, extinction);
        stepLength = emptySpaceAhead(current.smoothMass, stepFraction) + minStepLength(range, progress, stepFraction);
        previous = current;
        progress += stepFraction;
    } while (progress < 1.0 && sums.transmittance > MIN_TRANSMITTANCE && range < exitRange);

    return resolveMarch(ray, sums, previous, range, exitRange);
}
