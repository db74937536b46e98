#include "scene/edit/key_selection.h"

#include "scene/edit/keying.h"

namespace storm {
namespace {

/// Leaves the tracks that it empties, so that they keep their places.
void eraseWhere(Animation& animation, const KeySelection& selection, bool isSelected) {
    for (Track& track : animation.tracks)
        std::erase_if(track.keys, [&](const Key& key) { return holds(selection, track.path, key.time) == isSelected; });
    std::erase_if(animation.cues, [&](const Cue& cue) { return holds(selection, rowOf(cue), cue.time) == isSelected; });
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

void easeIn(Animation& animation, const KeySelection& selection, Ease ease) {
    for (Track& track : animation.tracks) {
        for (Key& key : track.keys) key.ease = holds(selection, track.path, key.time) ? ease : key.ease;
    }
}

}  // namespace storm
