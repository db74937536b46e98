#include "scene/sim/vessel.h"

namespace storm {

const Vessel& galleon() {
    static const Vessel vessel = {
        .hull = {},
        .pitchSample = {10, 0},
        .rollSample = {0, -4},
        .bowSample = 12,
        .bowSplash = 13.5,
        .bowWaveLength = 4.5F,
        .bulwarkHeight = 1,
        .helmEye = {-8.4, 6.85, -1.5},
        .archerEye = {9.6, 5.45, 0.85},
        .archerFeet = {9.6, 3.72, 0.85},
        .muzzleHeight = 1.45,
        .lantern = {-12.9, 7.75, 0},
        .centre = {3, 10, 0},
        .radius = 19,
        .keepOutCentre = {2.5, 5, 0},
        .keepOutRadii = {21, 23, 10.5},
        .pivot = {1, 8.5, 0},
        .creatureClearance = {17, 7.5},
        .reflectionHeight = 10,
        .reflectionRadius = 30,
        // At the mainmast, the mizzen and the foremast.
        .creakPoints = {{{-0.3F, 4, 0}, {-7.2F, 6, 2}, {6.9F, 3, -2}}},
        .aftSoundSample = -6,
        .silhouette = {{{-12.5, 6}, {-6, 5.5}, {-6, 3}, {8, 3.3}, {14, 5}, {10, -3}, {-10.5, -3}},
                       {{-4, 6.5}, {3, 6}, {2, 21}, {-2, 21}},
                       {{4.5, 6}, {16, 6.5}, {5, 18}}},
    };
    return vessel;
}

}  // namespace storm
