#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "scene/render/pass_context.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The weather and the light of the sky.
struct SkyLook {
    /// Only the members that the sky's shaders read are set.
    SceneBlock scene = {};
    /// Where the latest bolt met the sea.
    glm::vec3 strike = {};
    bool isMoon = false;
    bool operator==(const SkyLook&) const = default;
};

/// Where the eye is under the clouds.
struct SkyPlace {
    glm::vec3 eye = {};
    glm::vec2 skyAxis = {1, 0};
    /// In tiles of their textures.
    glm::vec2 cloudDrift = {};
    glm::vec2 billowDrift = {};
    bool operator==(const SkyPlace&) const = default;
};

/// The part of the sky that an image covers. The members are those of SceneBlock.
struct SkyCamera {
    glm::vec3 forward = {};
    glm::vec3 right = {};
    glm::vec3 up = {};
    glm::vec4 window = {};
    /// The fraction of the image, from the bottom, that the sea is sure to hide.
    float hiddenFraction = 0;
    /// The position of its first texel in the image of the whole picture.
    glm::vec2 firstTexel = {};
    bool operator==(const SkyCamera&) const = default;
};

/// All that an image of the sky depends on, besides the cloud volume.
struct SkyState {
    SkyLook look;
    SkyPlace place;
    /// Without one, it is the sky map.
    std::optional<SkyCamera> camera;
    glm::ivec2 size = {};
    QualitySettings quality = {};
    bool keepsNaN = false;
    bool operator==(const SkyState&) const = default;
};

/// The whole sky, for the sea to reflect.
SkyState skyMapState(const PassContext& context);
/// What the camera sees, and a `margin` on each side, as a fraction of the picture.
SkyState skyViewState(const PassContext& context, double margin = 0);

/// The uniform block to draw it with.
SceneBlock sceneBlockOf(const SkyState& state);

/// The largest difference in light or weather between two skies, as a fraction.
float lookChange(const SkyState& earlier, const SkyState& now);
/// How far the eye has moved under the clouds, in metres along their pattern, up and across it.
glm::vec3 travelBetween(const SkyPlace& earlier, const SkyPlace& now);
/// From a direction in the world `now` to homogeneous coordinates in the camera's image of an `earlier` sky. It follows
/// the clouds as if they lay in one plane.
glm::mat3 reprojection(const SkyState& earlier, const SkyPlace& now);

}  // namespace storm
