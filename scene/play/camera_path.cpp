#include "scene/play/camera_path.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "scene/animation/evaluator.h"
#include "scene/preset/camera_views.h"
#include "scene/sim/camera_placement.h"

namespace storm {

CameraPath::CameraPath(const Preset& preset, const Vessel& vessel) {
    // Without the rest of the scene, a sample costs next to nothing.
    Preset alone = {.waves = {}, .camera = preset.camera};
    std::vector<Track>& tracks = alone.animation.edit().tracks;
    std::ranges::copy_if(preset.animation->tracks, std::back_inserter(tracks), movesCameraBy);
    std::set<double> times;
    for (const Track& track : tracks) std::ranges::transform(track.keys, std::inserter(times, times.end()), &Key::time);

    const AnimationEvaluator evaluator(alone);
    Preset now = evaluator.values().unkeyed();
    const auto stopAt = [&](double time) {
        evaluator.evaluate(now, time);
        const Camera camera = withOrbit(now.camera, {time});
        return Stop{time, camera, restingSight(camera, vessel).origin};
    };
    std::ranges::transform(times, std::back_inserter(keys), stopAt);

    constexpr int pieces = 240;
    const double first = times.empty() ? 0 : *times.begin();
    const double last = times.empty() ? 360 / std::max(std::abs(preset.camera.orbitSpeed), 1e-3) : *times.rbegin();
    for (int i = 0; i <= pieces; ++i) samples.push_back(stopAt(std::lerp(first, last, 1.0 * i / pieces)));
}

bool CameraPath::cutsBefore(std::size_t sample) const {
    const auto stepTo = [&](std::size_t i) {
        return i > 0 && i < samples.size() ? distance(samples[i - 1].eye, samples[i].eye) : 0;
    };
    return stepTo(sample) > 1 + 4 * std::max(stepTo(sample - 1), stepTo(sample + 1));
}

Camera CameraPath::overview(const Camera& shot, const Vessel& vessel) const {
    glm::dvec3 low = glm::dvec3(vessel.centre) - static_cast<double>(vessel.radius);
    glm::dvec3 high = glm::dvec3(vessel.centre) + static_cast<double>(vessel.radius);
    const auto include = [&](glm::dvec3 eye) {
        low = min(low, eye);
        high = max(high, eye);
    };
    include(restingSight(shot, vessel).origin);
    for (const Stop& sample : samples) include(sample.eye);

    const glm::dvec3 pan = ((low + high) / 2.0 - vessel.pivot) / vessel.size;
    return {.azimuth = std::fmod(shot.azimuth + 65, 360),
            .elevation = 28,
            .distance = std::min(0.95 * distance(low, high) / vessel.size, Camera::distances.max),
            .fov = 50,
            .orbitSpeed = 0,
            .panX = pan.x,
            .panY = pan.y,
            .panZ = pan.z};
}

}  // namespace storm
