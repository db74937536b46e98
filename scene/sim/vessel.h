#pragma once

#include <array>
#include <glm/glm.hpp>
#include <memory>
#include <vector>

#include "scene/model/placement.h"
#include "scene/preset/preset.h"
#include "scene/sim/hull.h"

namespace storm {

/// All that the simulation, the sound and the renderer know of a ship, apart from its meshes. Points are in the ship's
/// own space, in metres: x toward the bow, y up from the waterline, and z to starboard.
struct Vessel {
    /// Null for the built-in ship. The crew, the crossbow and the lantern belong to that.
    std::shared_ptr<const PlacedModel> model;
    Hull hull;

    /// These four are 1 for the built-in ship. `size` multiplies the camera's distance and its pan.
    double size = 1;
    /// How closely it follows the water. It is above 1 for a shorter hull.
    double agility = 1;
    /// How much the wind heels it, and sounds in its rigging.
    double windage = 1;
    /// The size of the white water that it makes.
    double sprayScale = 1;

    /// The pose comes from the water's height at the origin, at these two points (x, z), and at their opposites.
    glm::dvec2 pitchSample;
    glm::dvec2 rollSample;
    /// The x at which the bow is tested for being under water, and the x at which the splash then appears.
    double bowSample;
    double bowSplash;
    /// The length of the bow wave along the hull, in metres from the front.
    float bowWaveLength;
    /// How far the main deck lies below the rail.
    float bulwarkHeight;
    /// An open boat has no deck for a wave to run along.
    bool hasDeck = true;

    /// The eyes of the deck view and of the crossbow's view.
    glm::dvec3 helmEye;
    glm::dvec3 archerEye;
    /// Where the crossbow's projectiles start: this high, straight above the archer's feet.
    glm::dvec3 archerFeet;
    double muzzleHeight;
    glm::dvec3 lantern;

    /// The bounding sphere.
    glm::vec3 centre;
    float radius;
    /// An ellipsoid that the camera stays out of, and the point that it looks at.
    glm::dvec3 keepOutCentre;
    glm::dvec3 keepOutRadii;
    glm::dvec3 pivot;
    /// The half axes (x, z) of an ellipse that creatures stay out of.
    glm::dvec2 creatureClearance;
    /// Its reflection is a square billboard. These are the height of the billboard's centre and half of its side. The
    /// margin must stay empty even on the highest wave, or the edge of the texture would smear.
    float reflectionHeight;
    float reflectionRadius;

    /// Where it creaks: two points for rolling, and one for pitching.
    std::array<glm::dvec3, 3> creakPoints;
    /// The x at which water is heard along the hull, behind `bowSample`.
    double aftSoundSample;
    /// Polygons that show it from the side, for a diagram.
    std::vector<std::vector<glm::vec2>> silhouette;
};

/// The built-in ship.
const Vessel& galleon();

/// The preset's model if it has been loaded, and otherwise the built-in ship.
Vessel vesselOf(const Preset& preset);
/// Whether that is the same for both.
bool hasSameVessel(const Preset& one, const Preset& other);

}  // namespace storm
