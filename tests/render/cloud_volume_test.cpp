#include "scene/assets/textures/textures.h"
#include "scene/render/sky/cloud_light.h"
#include "scene/render/sky/cloud_shape.h"
#include "scene/sim/phases.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::cloud_mass;
using namespace storm::test;

namespace {

/// Trilinear filtering, one point at a time. `at` is in texels.
float massAt(const CloudShape& shape, glm::vec3 at) {
    const glm::ivec3 corner = floor(at);
    const int side = shape.size().x;
    float mass = 0;
    for (int i = 0; i < 8; ++i) {
        const glm::ivec3 texel = corner + glm::ivec3(i % 2, i / 2 % 2, i / 4);
        const glm::vec3 weights = 1.0F - abs(at - glm::vec3(texel));
        const auto x = static_cast<std::size_t>((texel.x + side) % side);
        mass += weights.x * weights.y * weights.z * shape.row(texel.y, texel.z)[x];
    }
    return mass;
}

/// What the green channel holds, by a plain march from one texel.
double sunlightRootAt(const CloudShape& shape, glm::vec3 sun, glm::vec3 texel) {
    const glm::vec3 metresPerTexel = glm::vec3(cloudTile, cloudTile, shape.thickness()) / glm::vec3(shape.size());
    double solid = 0;
    float travelled = 0;
    for (int i = 0; i < 9; ++i) {
        const auto step = static_cast<float>(60 * std::pow(1.65, i));
        const glm::vec3 offset = glm::vec3(sun.x, sun.z, sun.y) * (travelled + step / 2) / metresPerTexel;
        solid += step * cloudDensityOfMass(massAt(shape, texel + offset));
        travelled += step;
    }
    return std::exp(-solid / 330);
}

}  // namespace

class CloudVolumeTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CloudShape shapeOf(float cover, float kind) const {
        CloudShape shape;
        shape.reset({size, cover, kind}, billows_);
        for (int layer = 0; layer < size.z; ++layer) shape.fillLayer(layer);
        return shape;
    }

    static constexpr glm::ivec3 size = {90, 90, 11};
    std::vector<glm::u8vec4> billows_ = billowTexture();

private slots:
    void theLightOfARowIsThatOfEachOfItsRays() {
        std::mt19937 random(3);
        std::uniform_real_distribution<float> any(-1, 1);
        int halfLit = 0;
        for (int i = 0; i < 20; ++i) {
            const CloudShape shape = shapeOf(0.6F + 0.4F * any(random), 0.5F + 0.5F * any(random));
            const glm::vec3 sun =
                i == 0 ? glm::vec3(0, 1, 0) : normalize(glm::vec3{any(random), any(random), any(random)});
            const int layer = i % size.z;
            std::vector<glm::u8vec4> texels(std::size_t{size.x} * size.y);
            lightCloudLayer(shape, sun, layer, texels);
            // The diagonal passes through every row and every column.
            for (std::size_t at = 0; at < size.x; ++at) {
                const glm::vec4 texel = texels[at * size.x + at];
                VERIFY_NEAR(texel.g, 255 * sunlightRootAt(shape, sun, {at, at, layer}), 0.6);
                VERIFY_NEAR(texel.r / 255 * STORED_MASS_RANGE + MIN_STORED_MASS, massAt(shape, {at, at, layer}), 0.002);
                halfLit += texel.g > 20 && texel.g < 235 ? 1 : 0;
            }
        }
        QVERIFY(halfLit > 200);
    }

    void theShapeTilesWithoutASeam() {
        const CloudShape shape = shapeOf(0.7F, 1);
        for (const glm::vec3 across : {glm::vec3(1, 0, 0), glm::vec3(0, 1, 0)}) {
            const auto stepAt = [&](float line) {
                float sum = 0;
                for (int i = 0; i < size.x * size.z; ++i) {
                    const glm::ivec2 on = {i % size.x, i / size.x};
                    const glm::vec3 at = line * across + glm::vec3(across.y, across.x, 1) * glm::vec3(on.x, on.x, on.y);
                    sum += std::abs(massAt(shape, at) - massAt(shape, at - across));
                }
                return sum;
            };
            VERIFY_NEAR(2 * stepAt(0) / (stepAt(-1) + stepAt(1)), 1, 0.3);
        }
    }
};

QTEST_GUILESS_MAIN(CloudVolumeTest)
#include "cloud_volume_test.moc"
