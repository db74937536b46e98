#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <span>
#include <vector>

namespace storm {

namespace cloud_mass {
using glm::clamp;
#define SHARED inline
#include "shaders/sky/mass.glsl"
#undef SHARED
}  // namespace cloud_mass

/// The mass of a slab of cloud, on a grid that tiles sideways. It is noise at three scales, plus a bias for the cloud
/// cover, minus a profile that ends the clouds at their base and their top.
class CloudShape {
public:
    struct Settings {
        /// The layers are square, and z counts them from the base up.
        glm::ivec3 size = {};
        /// From 0 for a clear sky to 1 for an overcast one.
        float cover = 0;
        /// From 0 for fair-weather cloud to 1 for storm cloud.
        float kind = 0;
        bool operator==(const Settings&) const = default;
    };

    /// Prepares for `fillLayer`. `billows` is the result of `billowTexture`, and must outlive that work.
    void reset(const Settings& settings, std::span<const glm::u8vec4> billows);
    /// Several threads may each fill a layer at once.
    void fillLayer(int layer);

    /// `y` wraps around. Below and above the slab, its lowest and its highest layer continue.
    [[nodiscard]] std::span<const float> row(int y, int layer) const;
    [[nodiscard]] glm::ivec3 size() const { return settings_.size; }
    /// Of the whole slab, in metres.
    [[nodiscard]] float thickness() const;

private:
    Settings settings_;
    std::span<const glm::u8vec4> billows_;
    /// The part of the mass that is the same at all heights.
    std::vector<float> weather_;
    std::vector<float> masses_;
};

}  // namespace storm
