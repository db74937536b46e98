#include "scene/render/effects/crest_marks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <vector>

#include "scene/base/constants.h"

namespace storm {

namespace {

constexpr std::size_t pointsPerCrest = 64;

/// The line through `middle`, which fades out at `reach` from `centre`. All of these are rest positions of the water.
void strokeCrest(Strokes& strokes, const Frame& frame, glm::dvec2 middle, glm::dvec2 along, glm::dvec2 centre,
                 double reach) {
    std::array<Sea::Parcel, pointsPerCrest> parcels = {};
    for (std::size_t i = 0; i < pointsPerCrest; ++i) {
        // The points lie closer together in the middle, which is nearest the eye.
        const double u = 2.0 * static_cast<double>(i) / (pointsPerCrest - 1) - 1;
        parcels[i].rest = middle + along * (reach * u * (0.3 + 0.7 * u * u));
    }
    const std::vector<glm::dvec3> points = frame.sea.carried(parcels);

    const Viewpoint& view = frame.view;
    const auto pointAt = [&](std::size_t i) {
        // Drawn a little toward the eye, or the water between two points would hide the line.
        const glm::dvec3 onWater = points[i] + glm::dvec3(0, 0.1, 0);
        return view.orthoDistance > 0 ? onWater - view.forward : mix(onWater, view.eye, 0.04);
    };
    const glm::vec3 amber =
        glm::vec3(1.3F, 0.55F, 0.06F) * static_cast<float>(std::exp2(-frame.preset->grade.exposure));
    for (std::size_t i = 1; i < pointsPerCrest; ++i) {
        const double opacity =
            glm::smoothstep(1.0, 0.7, distance(glm::dvec2(points[i].x, points[i].z), centre) / reach);
        const double depth = view.orthoDistance > 0 ? view.orthoDistance : distance(pointAt(i), view.eye);
        strokes.push({pointAt(i - 1), pointAt(i), static_cast<float>(0.004 * depth * view.tanHalfFov),
                      glm::vec4(amber, 1) * static_cast<float>(opacity)});
    }
}

}  // namespace

void strokeCrestMarks(Strokes& strokes, const Frame& frame) {
    // Between the eye and the ship, where the water fills most of the picture.
    const glm::dvec2 centre = glm::dvec2(frame.view.eye.x, frame.view.eye.z) * 0.4;
    for (const MarkedCrest& term : frame.markedCrests) {
        const double wavenumber = length(term.k);
        if (wavenumber < 1e-4) continue;
        const double wavelength = tau / wavenumber;
        const glm::dvec2 across = term.k / wavenumber;
        constexpr int crestsEachWay = 7;
        const double reach = std::min(crestsEachWay * wavelength, 300.0);
        const double nearest = std::remainder(tau / 4 - term.angle - dot(term.k, centre), tau) / wavenumber;
        for (int crest = -crestsEachWay; crest <= crestsEachWay; ++crest) {
            const double offset = nearest + crest * wavelength;
            if (std::abs(offset) < reach)
                strokeCrest(strokes, frame, centre + across * offset, {-across.y, across.x}, centre, reach);
        }
    }
}

}  // namespace storm
