#include "scene/edit/key_selection.h"

#include <cmath>

#include "scene/animation/play_range.h"
#include "scene/edit/keying.h"

namespace storm {
namespace {

/// Leaves the tracks that it empties, so that they keep their places.
void eraseWhere(Animation& animation, const KeySelection& selection, bool isSelected) {
    for (Track& track : animation.tracks)
        std::erase_if(track.keys, [&](const Key& key) { return holds(selection, track.path, key.time) == isSelected; });
    std::erase_if(animation.cues, [&](const Cue& cue) { return holds(selection, rowOf(cue), cue.time) == isSelected; });
}

/// Moves keys and cues to `offset` + `factor` × their time.
KeySelection retimeIn(Animation& animation, const KeySelection& selection, double offset, double factor) {
    const auto retimed = [&](double time) { return keyTime(offset + factor * time + 5e-4); };
    Animation moved = copyOf(animation, selection);
    if (moved.keyAndCueCount() == animation.keyAndCueCount()) {
        const double end = retimed(animation.start + animation.length);
        if (animation.start > 0) animation.start = retimed(animation.start);
        if (animation.length > 0) animation.length = keyTime(end - animation.start + 5e-4);
    }
    for (Track& track : moved.tracks) {
        for (Key& key : track.keys) key.time = retimed(key.time);
    }
    for (Cue& cue : moved.cues) cue.time = retimed(cue.time);
    eraseWhere(animation, selection, true);
    return insertInto(animation, moved, 0);
}

void dropEmptyTracks(Animation& animation) {
    std::erase_if(animation.tracks, [](const Track& track) { return track.keys.empty(); });
}

}  // namespace

bool holds(const KeySelection& selection, std::string_view row, double time) {
    const auto found = selection.find(row);
    return found != selection.end() && found->second.contains(time);
}

KeySelection everythingIn(const Animation& animation) {
    KeySelection all;
    for (const Track& track : animation.tracks) {
        std::set<double>& times = all[track.path];
        for (const Key& key : track.keys) times.insert(times.end(), key.time);
    }
    for (const Cue& cue : animation.cues) all[std::string(rowOf(cue))].insert(cue.time);
    return all;
}

double earliestOf(const KeySelection& selection) {
    double earliest = Animation::times.max;
    for (const auto& [row, times] : selection) earliest = times.empty() ? earliest : std::min(earliest, *times.begin());
    return earliest;
}

double latestOf(const KeySelection& selection) {
    double latest = 0;
    for (const auto& [row, times] : selection) latest = times.empty() ? latest : std::max(latest, *times.rbegin());
    return latest;
}

KeySelection united(KeySelection some, const KeySelection& more) {
    for (const auto& [row, times] : more) some[row].insert(times.begin(), times.end());
    return some;
}

Animation copyOf(const Animation& animation, const KeySelection& selection) {
    Animation copy = animation;
    eraseWhere(copy, selection, false);
    dropEmptyTracks(copy);
    return copy;
}

void removeFrom(Preset& preset, const KeySelection& selection) {
    const CopyOnWrite<Animation> before = preset.animation;
    Animation& animation = preset.animation.edit();
    eraseWhere(animation, selection, true);
    dropEmptyTracks(animation);
    for (const Track& track : before->tracks) {
        if (preset.animation->find(track.path) == nullptr) keepValueOf(preset, track);
    }
}

KeySelection insertInto(Animation& animation, const Animation& added, double shift) {
    Animation shifted = added;
    for (Track& track : shifted.tracks) {
        for (Key& key : track.keys) key.time = shift == 0 ? key.time : keyTime(key.time + shift + 5e-4);
        if (animation.find(track.path) == nullptr) animation.tracks.push_back({track.path, {}});
        std::vector<Key>& keys = std::ranges::find(animation.tracks, track.path, &Track::path)->keys;
        // The added ones come first, and so win.
        const auto first = keys.insert(keys.begin(), track.keys.begin(), track.keys.end());
        std::ranges::inplace_merge(keys, first + std::ssize(track.keys), {}, &Key::time);
        keys.erase(std::unique(keys.begin(), keys.end(), [](const Key& a, const Key& b) { return a.time == b.time; }),
                   keys.end());
    }
    for (Cue& cue : shifted.cues) {
        cue.time = shift == 0 ? cue.time : keyTime(cue.time + shift + 5e-4);
        animation.cues.push_back(cue);
    }
    std::ranges::stable_sort(animation.cues, {}, &Cue::time);
    return everythingIn(shifted);
}

KeySelection moveIn(Animation& animation, const KeySelection& selection, double shift) {
    const Animation moved = copyOf(animation, selection);
    eraseWhere(animation, selection, true);
    return insertInto(animation, moved, std::max(shift, -earliestOf(selection)));
}

KeySelection stretchIn(Animation& animation, const KeySelection& selection, double from, double to) {
    const double first = earliestOf(selection);
    const double last = latestOf(selection);
    if (last <= first || to <= from || (from == first && to == last)) return selection;
    const double factor = (to - from) / (last - first);
    return retimeIn(animation, selection, from - factor * first, factor);
}

void stretchAll(Preset& preset, double seconds) {
    const double length = playRange(preset).length;
    if (length <= 0 || seconds == length) return;
    const KeySelection all = everythingIn(*preset.animation);
    retimeIn(preset.animation.edit(), all, 0, seconds / length);
    // The time after a last cue does not stretch.
    if (playRange(preset).length != seconds) preset.animation.edit().length = seconds;
}

void revalueIn(Animation& animation, const KeySelection& selection,
               const std::function<Value(const ParameterInfo&, const Value&)>& change) {
    for (Track& track : animation.tracks) {
        const ParameterInfo* parameter = findParameter(track.path);
        for (Key& key : track.keys) {
            if (parameter == nullptr || !holds(selection, track.path, key.time)) continue;
            key.value = change(*parameter, key.value);
            if (parameter->kind > Kind::Whole) continue;
            const double number = std::clamp(std::get<double>(key.value), parameter->range.min, parameter->range.max);
            key.value = parameter->kind == Kind::Whole ? std::round(number) : number;
        }
    }
}

void changeKeysIn(Animation& animation, const KeySelection& selection, const std::function<void(Key&)>& change) {
    for (Track& track : animation.tracks) {
        for (Key& key : track.keys) {
            if (holds(selection, track.path, key.time)) change(key);
        }
    }
}

}  // namespace storm
