#include "scene/animation/cues.h"

#include "scene/base/number_text.h"
#include "scene/base/rounding.h"
#include "scene/preset/parameter.h"

namespace storm {

double defaultBearing(Cue::Kind event, const Camera& camera, std::size_t number) {
    const double beyondShip = camera.azimuth + 180;
    const double side = number % 2 == 0 ? 1 : -1;
    if (event == Cue::Kind::Lightning) return beyondShip + side * 0.4 * std::min(camera.fov, 60.0);
    return beyondShip + side * (isAboard(camera.view) ? 20 : 70);
}

double defaultDistance(Cue::Kind event, double cloudHeight) {
    if (event == Cue::Kind::Lightning) return 3.2 * cloudHeight;
    return event == Cue::Kind::Shark ? 20 : 26;
}

std::vector<bool> crowdedCues(std::span<const Cue> cues, const Loop& loop) {
    // No more than `count` of a kind fall within `seconds`. For lightning, that is the limit on flashes.
    struct Limit {
        std::size_t count;
        double seconds;
    };
    constexpr std::array<Limit, Cue::names.size()> limits = {{{3, 1.02}, {4, 8}, {1, 4}, {1, 4}}};
    std::array<std::vector<double>, Cue::names.size()> shown;
    std::vector<bool> crowded;
    for (const Cue& cue : cues) {
        std::vector<double>& earlier = shown[static_cast<std::size_t>(cue.event)];
        const auto [count, seconds] = limits[static_cast<std::size_t>(cue.event)];
        // They take `count` places in turn. In a loop, the first cue in this place comes round again.
        crowded.push_back(earlier.size() >= count &&
                          (tidied(cue.time - earlier[earlier.size() - count]) < seconds ||
                           (loop && tidied(earlier[earlier.size() % count] + loop.seconds - cue.time) < seconds)));
        if (!crowded.back()) earlier.push_back(cue.time);
    }
    return crowded;
}

std::string describeCrowdedCues(std::span<const Cue> cues, const Loop& loop) {
    constexpr int maxNamed = 4;
    const std::vector<bool> crowded = crowdedCues(cues, loop);
    std::string names;
    int count = 0;
    for (std::size_t i = 0; i < cues.size(); ++i) {
        if (!crowded[i] || ++count > maxNamed) continue;
        names += (names.empty() ? "" : ", ") + std::string(Cue::names[static_cast<std::size_t>(cues[i].event)]) +
                 " at " + exactText(rounded(cues[i].time, 1e3)) + " s";
    }
    if (count == 0) return {};
    return "cues that come too soon after others of their kind, and are left out: " + std::to_string(count) + " (" +
           names + (count > maxNamed ? " and more)" : ")");
}

}  // namespace storm
