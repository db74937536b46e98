#include "scene/preset/dial/followers.h"

#include <algorithm>

namespace storm {

namespace {

constexpr ForceScale windSpeeds = {0, 0.9, 2.5, 4.4, 6.7, 9.4, 12.3, 15.5, 19, 22.6, 26.5, 30.6, 35};
constexpr ForceScale chop = {0, 0.3, 0.6, 0.8, 1, 1.1, 1.15, 1.2, 1.25, 1.25, 1.25, 1.25, 1.25};
constexpr ForceScale canvas = {1, 1, 1, 1, 1, 1, 0.9, 0.8, 0.7, 0.56, 0.42, 0.28, 0.15};
constexpr ForceScale foamOpacity = {0, 0, 0, 0.85, 0.87, 0.89, 0.9, 0.92, 0.93, 0.95, 0.97, 1, 1};
/// In standard deviations of the height.
constexpr ForceScale foamStart = {3, 3, 2.4, 1.6, 1.55, 1.5, 1.42, 1.1, 0.9, 0.7, 0.5, 0.25, 0};
constexpr ForceScale trails = {0, 0, 0, 0.1, 0.2, 0.3, 0.38, 0.48, 0.58, 0.7, 0.86, 0.9, 0.93};
constexpr ForceScale streaks = {0, 0, 0, 0, 0, 0, 0, 0.25, 0.54, 0.68, 0.86, 0.94, 1};
constexpr ForceScale spray = {0, 0, 0, 0, 0, 0.03, 0.1, 0.2, 0.33, 0.48, 0.65, 0.82, 1};

constexpr ForceScale breakers = {0, 0, 0, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.72, 0.86, 1};
constexpr ForceScale blownSpray = {0, 0, 0, 0, 0, 0, 0, 0, 0.05, 0.17, 0.42, 0.7, 1};

template <const ForceScale& Values>
double byForce(const Beaufort& dial, const Together& /*together*/) {
    return readScale(Values, dial.force);
}

/// The level that lies this many standard deviations of the height above the one where foam starts.
double foamLevel(const Beaufort& dial, const Together& together, double above) {
    const double deviation = std::max(heightOfForce(dial.force), 0.05) / 4;
    const double start = rounded(deviation * rounded(readScale(foamStart, dial.force)), 1e3);
    return std::min(rounded(start + above * deviation, 1e3) * together.height, 50.0);
}

}  // namespace

std::span<const Follower> followers() {
    using Dial = const Beaufort&;
    using Whole = const Together&;
    static const auto all = std::to_array<Follower>({
        {findParameter("water.chop"_path), byForce<chop>},
        {findParameter("water.ripples"_path), [](Dial dial, Whole) { return ripplesOfForce(dial.force); }},
        {findParameter("water.roughness"_path),
         [](Dial dial, Whole) { return 0.04 + 0.34 * ripplesOfForce(dial.force); }},
        {findParameter("foam.start"_path), [](Dial dial, Whole together) { return foamLevel(dial, together, 0); }},
        {findParameter("foam.full"_path), [](Dial dial, Whole together) { return foamLevel(dial, together, 1.25); }},
        {findParameter("foam.opacity"_path), byForce<foamOpacity>},
        {findParameter("foam.trails"_path), byForce<trails>},
        {findParameter("foam.streaks"_path), byForce<streaks>},
        {findParameter("foam.spray"_path), byForce<spray>},
        {findParameter("foam.breakers"_path), byForce<breakers>},
        {findParameter("fog.spray"_path), byForce<blownSpray>},
        {findParameter("ship.canvas"_path), byForce<canvas>},
        {findParameter("ship.heel"_path), [](Dial, Whole) { return 1.0; }},
        {findParameter("wind.speed"_path), byForce<windSpeeds>},
        {findParameter("wind.direction"_path), [](Dial dial, Whole) { return dial.direction; }},
    });
    static_assert(all.size() <= Following().setByHand.size());
    return all;
}

std::optional<std::size_t> followerIndex(const ParameterInfo& parameter) {
    const auto found = std::ranges::find_if(followers(), [&](const Follower& follower) {
        return follower.parameter->key == parameter.key && follower.parameter->group == parameter.group;
    });
    if (found == followers().end()) return std::nullopt;
    return static_cast<std::size_t>(found - followers().begin());
}

}  // namespace storm
