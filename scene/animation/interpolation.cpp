#include "scene/animation/interpolation.h"

#include <cmath>
#include <glm/glm.hpp>

#include "scene/base/monotone_cubic.h"

namespace storm {
namespace {

/// Bends a fraction of time so that it starts at its old pace, gets ahead, and ends slowly. It never turns back.
double slowedAtEnd(double fraction, double amount) {
    const auto bent = [amount](double u) { return u + amount * u * u * (1 - u); };
    return amount == 0 ? fraction : bent(bent(fraction));
}

/// The index of the last key at or before `time`, or else 0, and the fraction of the time to the next that has passed.
std::pair<std::size_t, double> placeIn(const std::vector<Key>& keys, double time) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin()) return {0, 0};
    const auto index = static_cast<std::size_t>(next - keys.begin() - 1);
    const bool stays = next == keys.end() || keys[index].ease == Ease::Hold;
    return {index,
            stays ? 0 : slowedAtEnd((time - keys[index].time) / (next->time - keys[index].time), next->slowArrival)};
}

Curve blended(const Curve& from, const Curve& to, double fraction) {
    Curve curve;
    const bool pairsUp = from.points.size() == to.points.size();
    for (std::size_t i = 0; i < (pairsUp ? from.points.size() : Curve::maxPoints); ++i) {
        const double in = static_cast<double>(i) / (Curve::maxPoints - 1);
        const Curve::Point a = pairsUp ? from.points[i] : Curve::Point{in, from.at(in)};
        const Curve::Point b = pairsUp ? to.points[i] : Curve::Point{in, to.at(in)};
        curve.points.push_back(
            {std::lerp(a.in, b.in, fraction), std::clamp(std::lerp(a.out, b.out, fraction), 0.0, 1.0)});
    }
    return curve;
}

}  // namespace

double turnBetween(double from, double to) {
    const auto isPlain = [](double degrees) { return degrees >= 0 && degrees < 360; };
    // Halved first, since any two numbers are valid bearings.
    return isPlain(from) && isPlain(to) ? std::remainder(to - from, 360) : 2 * std::clamp(to / 2 - from / 2, -1e9, 1e9);
}

double riseBetween(const Key& from, const Key& to, const ParameterInfo& parameter) {
    const double first = std::get<double>(from.value);
    const double second = std::get<double>(to.value);
    return parameter.isBearing() ? turnBetween(first, second) : second - first;
}

KeySpan keySpanAt(const Track& track, double time) {
    const auto [index, u] = placeIn(track.keys, time);
    const Key* from = &track.keys[index];
    return {from, u > 0 ? from + 1 : from, from->ease == Ease::Smooth ? hermite(u, 0, 0) : u};
}

double numberAt(const Track& track, const ParameterInfo& parameter, double time) {
    const std::vector<Key>& keys = track.keys;
    const auto [index, u] = placeIn(keys, time);
    const auto number = [&](std::size_t i) { return std::get<double>(keys[i].value); };
    if (u == 0) return number(index);

    const auto rise = [&](std::size_t i) { return riseBetween(keys[i], keys[i + 1], parameter); };
    const auto slope = [&](std::size_t i) {
        return keys[i].ease == Ease::Hold ? 0 : rise(i) / (keys[i + 1].time - keys[i].time);
    };
    // The motion carries on through a key, and stops at the first and the last.
    const double leaving = index > 0 ? monotoneTangent(slope(index), slope(index - 1)) : 0;
    const double arriving = index + 2 < keys.size() ? monotoneTangent(slope(index), slope(index + 1)) : 0;
    const double value =
        number(index) + rise(index) * (keys[index].ease == Ease::Linear ? u : hermite(u, leaving, arriving));
    return std::clamp(value, parameter.range.min, parameter.range.max);
}

Value valueAt(const Track& track, const ParameterInfo& parameter, double time) {
    if (parameter.kind == Kind::Number) return numberAt(track, parameter, time);
    if (parameter.kind == Kind::Whole) return std::round(numberAt(track, parameter, time));
    const auto [from, to, fraction] = keySpanAt(track, time);
    if (fraction > 0 && parameter.kind == Kind::Color)
        return Color::fromLinear(
            mix(std::get<Color>(from->value).linear(), std::get<Color>(to->value).linear(), fraction));
    if (fraction > 0 && parameter.kind == Kind::Curve)
        return blended(std::get<Curve>(from->value), std::get<Curve>(to->value), fraction);
    return from->value;
}

}  // namespace storm
