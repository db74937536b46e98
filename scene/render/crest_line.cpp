#include "scene/render/crest_line.h"

namespace storm {
namespace {

// Crests beyond the last sounding are too small in the picture to matter.
constexpr float firstRange = 5;
constexpr float rangeGrowth = 1.23F;

}  // namespace

CrestLine::CrestLine(const Sea& sea, const SceneBlock& scene) : isLevel_(std::abs(scene.forward.y) < 0.35F) {
    for (float across = 0; auto& ray : highest_) {
        const glm::vec3 way = scene.forward + scene.right * glm::mix(scene.window.x, scene.window.z, across++ / spans);
        glm::vec3 offset = firstRange * normalize(glm::vec3(way.x + 1e-6F, 0, way.z));
        for (float soFar = -1; float& highest : ray) {
            const glm::vec3 water = glm::vec3(sea.surfaceAt(scene.eye + offset)) - scene.eye;
            if (const float depth = dot(water, scene.forward); depth > 0.05F)
                soFar = std::max(soFar,
                                 (dot(water, scene.up) / depth - scene.window.y) / (scene.window.w - scene.window.y));
            highest = soFar;
            offset *= rangeGrowth;
        }
    }
}

float CrestLine::hiddenBelow(float left, float right, float range) const {
    // Only in a level view does a ray keep to one column of the picture.
    if (!isLevel_ || range < firstRange) return -1;
    const auto sounding = static_cast<std::size_t>(std::log(range / firstRange) / std::log(rangeGrowth));
    const auto rayAt = [](float ray) { return static_cast<std::size_t>(glm::clamp(ray, 0.0F, float{spans})); };
    float lowest = 1;
    for (std::size_t ray = rayAt(left * spans); ray <= rayAt(right * spans + 1); ++ray)
        lowest = std::min(lowest, highest_[ray][std::min(sounding, soundings - 1)]);
    return lowest;
}

}  // namespace storm
