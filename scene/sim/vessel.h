#pragma once

#include <array>
#include <vector>

#include "scene/sim/hull.h"

namespace storm {

/// All that the simulation, the sound and the renderer know of a ship, apart from its meshes. Points are in the ship's
/// own space, in metres: x toward the bow, y up from the waterline, and z to starboard.
struct Vessel {
    Hull hull;

    /// It rides on the water at its origin, at these two points (x, z), and at their opposites.
    glm::dvec2 pitchSample;
    glm::dvec2 rollSample;
    /// The x at which the water is asked whether it has buried the bow, and the x at which the splash then rises.
    double bowSample;
    double bowSplash;
    /// How many metres of its side, from the stem, throw the bow wave.
    float bowWaveLength;

    /// The eyes of the deck view and of the crossbow's view.
    glm::dvec3 helmEye;
    glm::dvec3 archerEye;
    /// Where the crossbow's projectiles start: this high, straight above the archer's feet.
    glm::dvec3 archerFeet;
    double muzzleHeight;
    glm::dvec3 lantern;

    /// A sphere that holds all of it.
    glm::vec3 centre;
    float radius;
    /// An ellipsoid that the camera stays out of, and the point that it looks at.
    glm::dvec3 keepOutCentre;
    glm::dvec3 keepOutRadii;
    glm::dvec3 pivot;
    /// The half axes (x, z) of an ellipse that creatures stay out of.
    glm::dvec2 creatureClearance;
    /// The sea reflects it as a flat, square picture that faces the eye. These are the height of its centre and half of
    /// its side. Its margin must stay empty even on the highest wave, or the picture's edge would smear.
    float reflectionHeight;
    float reflectionRadius;

    /// Where its timbers creak: twice as it rolls, and once as it pitches.
    std::array<glm::dvec3, 3> creakPoints;
    /// The x at which water is heard along the hull, behind `bowSample`.
    double aftSoundSample;
    /// Polygons that show it from the side, for a diagram.
    std::vector<std::vector<glm::vec2>> silhouette;
};

/// The built-in ship.
const Vessel& galleon();

}  // namespace storm
