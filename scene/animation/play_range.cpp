#include "scene/animation/play_range.h"

#include "scene/animation/cues.h"
#include "scene/animation/interpolation.h"
#include "scene/animation/keyed_sea.h"
#include "scene/base/number_text.h"
#include "scene/base/rounding.h"
#include "scene/preset/preset_error.h"

namespace storm {
namespace {

double keyedNumber(const Preset& preset, std::string_view path, double time) {
    const Parameter<Preset>& parameter = *findParameter(path);
    const Track* track = preset.animation->find(path);
    return track != nullptr ? numberAt(*track, parameter, time) : std::get<double>(parameter.get(preset));
}

double endOf(const Cue& cue, const Preset& preset) {
    constexpr double afterCue = 3;
    if (cue.event != Cue::Kind::Lightning) return cue.time + afterCue;
    const double distance =
        cue.distance.value_or(defaultDistance(cue.event, keyedNumber(preset, "sky.cloudHeight"_path, cue.time)));
    return cue.time + std::ceil(distance / speedOfSound + loudThunderSeconds);
}

/// A key's pace comes from the spans on both sides of it. At the seam of a loop, the other side is the loop's far end.
/// A short span with that slope, just outside the loop, stands in for it.
void carryAcrossSeam(Track& track, const Loop& loop) {
    const ParameterInfo* parameter = findParameter(track.path);
    if (parameter == nullptr || (parameter->kind != Kind::Number && parameter->kind != Kind::Whole)) return;
    std::vector<Key>& keys = track.keys;
    const auto keyAt = [&](double time) {
        return std::ranges::find_if(keys, [&](const Key& key) { return std::abs(key.time - time) < 1e-6; });
    };
    const auto first = keyAt(loop.start);
    const auto last = keyAt(loop.start + loop.seconds);
    if (first == keys.end() || last == keys.end() || track.isConstant()) return;

    const auto beside = [&](const Key& key, double offset, const Key& from, const Key& to) {
        const double slope = from.ease == Ease::Hold ? 0 : riseBetween(from, to, *parameter) / (to.time - from.time);
        return Key{key.time + offset, std::get<double>(key.value) + slope * offset};
    };
    constexpr double shortSpan = 1e-4;
    const double roomBefore =
        first == keys.begin() ? shortSpan : std::min(shortSpan, (first->time - (first - 1)->time) / 2);
    const Key before = beside(*first, -roomBefore, *(last - 1), *last);
    const Key after = beside(*last, shortSpan, *first, *(first + 1));
    const auto place = first - keys.begin();
    last->ease = Ease::Smooth;
    keys.erase(last + 1, keys.end());
    keys.push_back(after);
    keys.insert(keys.begin() + place, before);
}

}  // namespace

PlayRange playRange(const Preset& preset) {
    const Animation& animation = *preset.animation;
    if (animation.length > 0) return {animation.start, animation.length};
    double end = 0;
    for (const Cue& cue : animation.cues) end = std::max(end, endOf(cue, preset));
    for (const Track& track : animation.tracks) end = std::max(end, track.keys.back().time);
    return {animation.start, std::max(tidied(end - animation.start), 0.0)};
}

double unfadedTime(const Preset& preset, double wanted) {
    const Track* track = preset.animation->find("grade.fade"_path);
    if (track == nullptr) return wanted;
    // No ease overshoots, so the least fade is at a key or at an end of the range.
    const PlayRange range = playRange(preset);
    std::vector<double> times = {wanted};
    for (const Key& key : track->keys) times.push_back(std::clamp(key.time, range.start, range.end()));
    return std::ranges::min(times, {}, [&](double time) {
        return std::pair(keyedNumber(preset, "grade.fade"_path, time), std::abs(time - wanted));
    });
}

double posterTime(const Preset& preset, double start) {
    const PlayRange range = playRange(preset);
    return unfadedTime(preset, start + 0.4 * std::max(range.hasEnd() ? range.end() - start : 0, 0.0));
}

int frameCount(double seconds, double fps) { return std::max(static_cast<int>(std::lround(seconds * fps)), 1); }

double frameTime(double start, double frame, double fps) { return tidied(start + frame / fps); }

Loop sequenceLoop(double start, double seconds, double fps) {
    return {tidied(frameCount(seconds, fps) / fps), start, seconds};
}

Animation fittedToLoop(Animation animation, const Loop& loop) {
    const double end = tidied(loop.start + loop.keyedSeconds);
    std::erase_if(animation.cues, [&](const Cue& cue) { return cue.time < loop.start || cue.time >= end; });
    const auto fit = [&](double& time) {
        if (loop.seconds != loop.keyedSeconds && time > loop.start)
            time = loop.start + (time - loop.start) * loop.seconds / loop.keyedSeconds;
    };
    for (Cue& cue : animation.cues) fit(cue.time);
    for (Track& track : animation.tracks) {
        for (Key& key : track.keys) fit(key.time);
        carryAcrossSeam(track, loop);
    }
    return animation;
}

void checkLoop(const Animation& animation, const Loop& loop) {
    const double end = tidied(loop.start + loop.keyedSeconds);
    for (const Track& track : animation.tracks) {
        const Parameter<Preset>* parameter = findParameter(track.path);
        bool closes = false;
        if (parameter == nullptr) {
            std::array<std::vector<Wave>, 2> seas;
            writeKeyedTerms(seas[0], track, loop.start);
            writeKeyedTerms(seas[1], track, end);
            closes = isSameSea(seas[0], seas[1]);
        } else if (parameter->kind == Kind::Number) {
            const double gap = numberAt(track, *parameter, end) - numberAt(track, *parameter, loop.start);
            // Too little to be seen.
            const double slack = 2e-4 * (parameter->range.sliderMax - parameter->range.sliderMin);
            closes = std::abs(parameter->isBearing() ? std::remainder(gap, 360) : gap) < slack;
        } else {
            closes = valueAt(track, *parameter, loop.start) == valueAt(track, *parameter, end);
        }
        if (!closes)
            throw PresetError("the loop cannot close: the track " + track.path + " has another value at " +
                              exactText(rounded(end, 1e3)) + " s than at " + exactText(rounded(loop.start, 1e3)) +
                              "; key the same value at both");
    }
}

}  // namespace storm
