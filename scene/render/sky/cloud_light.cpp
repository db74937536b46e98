// The rays of one layer are parallel, so a step has the same offset and the same filter weights for every texel. Each
// loop here therefore runs along a whole row, and the compiler vectorises it. The numbers are tuned by eye.
#include "scene/render/sky/cloud_light.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "scene/assets/textures/textures.h"
#include "scene/base/rounding.h"
#include "scene/base/simd.h"
#include "scene/sim/phases.h"

namespace storm {
namespace {

/// Finds the metres of solid cloud in one direction, by the midpoint rule.
class ThicknessMarch {
public:
    struct Steps {
        float firstMetres;
        /// Each step is this many times as long as the last.
        float growth;
        int count;
    };

    ThicknessMarch(const CloudShape& shape, glm::vec3 direction, const Steps& steps)
        : shape_(shape), sums_(static_cast<std::size_t>(shape.size().x)), masses_(2 * sums_.size()) {
        const glm::vec3 texelsPerMetre = glm::vec3(direction.x, direction.z, direction.y) * glm::vec3(shape.size()) /
                                         glm::vec3(cloudTile, cloudTile, shape.thickness());
        float metres = steps.firstMetres;
        float travelled = 0;
        for (int i = 0; i < steps.count; ++i) {
            const glm::vec3 offset = texelsPerMetre * (travelled + metres / 2);
            samples_.push_back({glm::ivec3(floor(offset)), fract(offset), metres});
            travelled += metres;
            metres *= steps.growth;
        }
    }

    /// One value for each texel of a row. They last until the next call.
    std::span<const float> from(int y, int layer) {
        std::ranges::fill(sums_, 0.0F);
        for (const Sample& sample : samples_) add(sample, y + sample.offset.y, layer + sample.offset.z);
        return sums_;
    }

private:
    struct Sample {
        /// In texels: the whole part, and the fraction.
        glm::ivec3 offset;
        glm::vec3 blend;
        float metres;
    };

    /// Filters trilinearly: first between the four rows around the sample, and then along the result.
    ALSO_FOR_AVX2 void add(Sample sample, int y, int layer) {
        const glm::vec3 high = sample.blend;
        const glm::vec3 low = 1.0F - high;
        const std::span lowerNear = shape_.row(y, layer);
        const std::span lowerFar = shape_.row(y + 1, layer);
        const std::span upperNear = shape_.row(y, layer + 1);
        const std::span upperFar = shape_.row(y + 1, layer + 1);
        const std::size_t side = sums_.size();
        for (std::size_t x = 0; x < side; ++x) {
            masses_[x] = masses_[x + side] = low.z * low.y * lowerNear[x] + low.z * high.y * lowerFar[x] +
                                             high.z * low.y * upperNear[x] + high.z * high.y * upperFar[x];
        }
        const auto shifted =
            std::span(masses_).subspan(static_cast<std::size_t>(floorMod(sample.offset.x, shape_.size().x)));
        for (std::size_t x = 0; x < side; ++x)
            sums_[x] += sample.metres * cloud_mass::cloudDensityOfMass(low.x * shifted[x] + high.x * shifted[x + 1]);
    }

    const CloudShape& shape_;
    std::vector<Sample> samples_;
    std::vector<float> sums_;
    /// One row twice, so that it can start anywhere without wrapping.
    std::vector<float> masses_;
};

/// The Beer-Lambert law, exp(-depth), to a tenth of a stored level. Unlike the library's function, it vectorises.
float transmittance(float opticalDepth) {
    const float x = opticalDepth / 4;
    const float series = 1 + x * (1 + x * (1.0F / 2 + x * (1.0F / 6 + x * (1.0F / 24))));
    const float squared = series * series;
    return 1 / (squared * squared);
}

/// The fraction of the sky's light that arrives. Light from above diffuses, so it fades slower than an exponential.
float skylightFraction(float metresAbove, float metresToHorizon) {
    constexpr float overheadWeight = 0.8F;
    constexpr float overheadFalloffMetres = 330;
    constexpr float horizonWeight = 0.2F;
    constexpr float horizonFalloffMetres = 160;
    const float diffusion = 1 + metresAbove / overheadFalloffMetres;
    return overheadWeight / (diffusion * diffusion) +
           horizonWeight * transmittance(metresToHorizon / horizonFalloffMetres);
}

glm::u8vec4 cloudTexelOf(float mass, float metresToSun, float metresAbove, float metresToHorizon) {
    constexpr float sunRootFalloffMetres = 330;
    constexpr float maxStoredMetres = 2000;
    return toTexel({(mass - cloud_mass::MIN_STORED_MASS) / cloud_mass::STORED_MASS_RANGE,
                    transmittance(metresToSun / sunRootFalloffMetres),
                    std::sqrt(skylightFraction(metresAbove, metresToHorizon)), metresAbove / maxStoredMetres});
}

}  // namespace

void lightCloudLayer(const CloudShape& shape, glm::vec3 sun, int layer, std::span<glm::u8vec4> texels) {
    // The bright strip of sky under the clouds lights them from the side.
    const glm::vec3 horizon = normalize(glm::vec3(sun.x, -0.3F, sun.z));
    ThicknessMarch toSun(shape, sun, {.firstMetres = 60, .growth = 1.65F, .count = 9});
    ThicknessMarch upward(shape, {0, 1, 0}, {.firstMetres = 0.035F * shape.thickness(), .growth = 1.8F, .count = 5});
    ThicknessMarch toHorizon(shape, horizon, {.firstMetres = 90, .growth = 2.2F, .count = 3});
    for (int y = 0; y < shape.size().y; ++y) {
        const std::span masses = shape.row(y, layer);
        const std::span metresToSun = toSun.from(y, layer);
        const std::span metresAbove = upward.from(y, layer);
        const std::span metresToHorizon = toHorizon.from(y, layer);
        const std::span row = texels.subspan(static_cast<std::size_t>(y) * masses.size());
        for (std::size_t x = 0; x < masses.size(); ++x)
            row[x] = cloudTexelOf(masses[x], metresToSun[x], metresAbove[x], metresToHorizon[x]);
    }
}

}  // namespace storm
