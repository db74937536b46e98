#pragma once

#include <array>
#include <glm/glm.hpp>
#include <vector>

#include "scene/sim/hull.h"

namespace storm {

/// All that the simulation, the sound and the renderer know of a ship, apart from its meshes. Points are in the ship's
/// own space, in metres: x toward the bow, y up from the waterline, and z to starboard.
struct Vessel {
    Hull hull;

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

}  // namespace storm
