#include "scene/params/keying.h"

#include <cmath>
#include <utility>

#include "scene/params/beaufort.h"
#include "scene/params/editing.h"
#include "scene/params/keyed_values.h"

namespace storm {
namespace {

Value valueIn(const Preset& preset, std::string_view path) {
    return path == termsPath ? Value(preset.waves) : parameterAt(path)->get(preset);
}

const Key& nearestKey(const Track& track, double time) {
    return *std::ranges::min_element(track.keys, {}, [&](const Key& key) { return std::abs(key.time - time); });
}

/// Keys a value. A new track first gets keys that hold what was there: at `since`, or if it followed the dial, at the
/// dial's own keys.
void keyChange(Animation& animation, const KeyedValues& before, std::string_view path, double time, const Value& value,
               double since = 0) {
    if (animation.find(path) == nullptr) {
        constexpr std::size_t mostCopied = 50;
        std::vector<double> times = before.knots({path});
        if (times.empty() || times.size() > mostCopied) times = {since};
        for (const double earlier : times) setKey(animation, path, earlier, valueIn(before.at(earlier), path));
    }
    setKey(animation, path, time, value);
}

/// Whether the dial can lead from one sea to the other: both are its own, but for terms that are small beside the two.
bool shareTheDial(const Preset& one, const Preset& other) {
    std::vector<Wave> added;
    for (const Preset* preset : {&one, &other}) {
        if (std::ranges::none_of(preset->waves, &Wave::dial)) return false;
        std::ranges::copy_if(preset->waves, std::back_inserter(added), [](const Wave& wave) { return wave.dial == 0; });
    }
    return significantHeight(added) <= 0.1 * std::max(significantHeight(one.waves), significantHeight(other.waves));
}

}  // namespace

double keyTime(double playhead) {
    return std::clamp(std::floor(playhead * 1000 + 1e-4) / 1000, 0.0, Animation::times.max);
}

bool hasKeyAt(const Animation& animation, std::string_view path, double time) {
    const Track* track = animation.find(path);
    return track != nullptr && std::ranges::binary_search(track->keys, keyTime(time), {}, &Key::time);
}

void setKey(Animation& animation, std::string_view path, double time, const Value& value) {
    if (animation.find(path) == nullptr) animation.tracks.push_back({std::string(path), {}});
    std::vector<Key>& keys = std::ranges::find(animation.tracks, path, &Track::path)->keys;
    auto place = std::ranges::lower_bound(keys, keyTime(time), {}, &Key::time);
    if (place == keys.end() || place->time != keyTime(time)) place = keys.insert(place, {keyTime(time), {}});
    place->value = value;
}

void keepValueOf(Preset& preset, const Track& track) {
    const Value& value = track.keys.front().value;
    if (track.path == termsPath) {
        preset.waves = std::get<std::vector<Wave>>(value);
    } else if (valueIn(preset, track.path) != value) {
        adjust(preset, *parameterAt(track.path), value, 0);
    }
}

void toggleKey(Preset& preset, std::string_view path, double time) {
    if (!hasKeyAt(*preset.animation, path, time)) {
        const Value present = valueIn(KeyedValues(preset).at(time), path);
        return setKey(preset.animation.edit(), path, time, present);
    }
    if (const Track track = *preset.animation->find(path); track.keys.size() == 1) keepValueOf(preset, track);
    std::vector<Track>& tracks = preset.animation.edit().tracks;
    std::erase_if(std::ranges::find(tracks, path, &Track::path)->keys,
                  [&](const Key& key) { return key.time == keyTime(time); });
    std::erase_if(tracks, [](const Track& track) { return track.keys.empty(); });
}

std::string direct(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time, bool autoKeys) {
    if (preset.animation->tracks.empty() && !autoKeys) return adjust(preset, parameter, value, time);
    const KeyedValues before(preset);
    const auto wantsKey = [&](const Parameter<Preset>& each) {
        return each.isKeyable() && (autoKeys || before.drives(each.path()));
    };
    Preset now = before.at(time);
    now.waves = termsAt(preset, time);
    Preset after = now;
    std::string notice = adjust(after, parameter, value, 0);

    const bool isDial = parameter.group == "beaufort";
    if (isDial && preset.animation->find(termsPath) != nullptr)
        setKey(preset.animation.edit(), termsPath, time, after.waves);
    if (!wantsKey(parameter)) notice = adjust(preset, parameter, value, time);
    for (const auto& each : presetParameters()) {
        // What follows the dial does so by itself, unless it has a track of its own.
        const bool isPushed =
            each.get(after) != each.get(now) && (!isDial || preset.animation->find(each.path()) != nullptr);
        if (wantsKey(each) && (&each == &parameter || isPushed)) {
            keyChange(preset.animation.edit(), before, each.path(), time, each.get(after));
        } else if (isPushed && wantsKey(parameter) && each.isKeyable()) {
            each.set(preset, each.get(after));
        }
    }
    preset.foam.full = std::max(preset.foam.full, preset.foam.start);
    return isDial && wantsKey(parameter) ? "" : notice;
}

void keyView(Preset& preset, const Camera& camera, double time) {
    const std::vector<double> earlier = KeyedValues(preset).knots({"camera.azimuth"});
    const Camera before = preset.camera;
    Preset seen = preset;
    seen.camera = camera;
    seen.camera.orbitSpeed = preset.camera.orbitSpeed = 0;
    // Within one turn, so that it takes the short way round.
    seen.camera.azimuth = std::fmod(std::fmod(camera.azimuth, 360) + 360, 360);
    if (earlier.empty() && !preset.animation->keysAny("camera.")) preset.camera = seen.camera;

    Animation& animation = preset.animation.edit();
    std::erase_if(animation.tracks, [](const Track& track) { return track.path == "camera.orbitSpeed"; });
    for (const auto& parameter : presetParameters()) {
        const std::string path = parameter.path();
        const bool isNew = animation.find(path) == nullptr;
        const bool isAlwaysKeyed = path == "camera.azimuth" || path == "camera.elevation" || path == "camera.distance";
        if (parameter.group != "camera" || (isNew && !isAlwaysKeyed && parameter.get(seen) == parameter.get(preset)))
            continue;
        // The views that were keyed before had the value that it has had until now.
        for (std::size_t i = 0; isNew && i < earlier.size(); ++i)
            setKey(animation, path, earlier[i], parameter.get({.camera = before}));
        setKey(animation, path, time, parameter.get(seen));
    }
}

void keyPreset(Preset& preset, const Preset& other, double time) {
    // What has not changed until now stays so until the weather's last key.
    double since = 0;
    for (const Track& track : preset.animation->tracks) {
        const auto next = std::ranges::lower_bound(track.keys, keyTime(time), {}, &Key::time);
        if (next != track.keys.begin() && !track.path.starts_with("camera.")) since = std::max(since, (next - 1)->time);
    }
    const Preset wanted = KeyedValues(other).at(0);
    const KeyedValues before(preset);
    const bool keysCamera = !preset.animation->keysAny("camera.");
    // The dial passes through every force on the way, where a list of terms would only dissolve.
    const bool usesDial = shareTheDial(before.still(), wanted) && preset.animation->find(termsPath) == nullptr;
    if (!usesDial && before.at(time).waves != wanted.waves)
        keyChange(preset.animation.edit(), before, termsPath, time, wanted.waves, since);
    for (const bool isDial : {true, false}) {
        const KeyedValues sofar(preset);
        const Preset now = sofar.at(time);
        for (const auto& parameter : presetParameters()) {
            if ((parameter.group == "beaufort") != isDial || !parameter.isKeyable() ||
                (parameter.group == "camera" && !keysCamera))
                continue;
            const Value value = parameter.get(wanted);
            const bool isClose = parameter.kind == Kind::Number &&
                                 std::abs(std::get<double>(value) - std::get<double>(parameter.get(now))) < 1e-3;
            if (value != parameter.get(now) && !isClose)
                keyChange(preset.animation.edit(), sofar, parameter.path(), time, value, since);
        }
    }
}

const std::vector<Wave>& termsAt(const Preset& preset, double time) {
    const Track* track = preset.animation->find(termsPath);
    return track == nullptr ? preset.waves : std::get<std::vector<Wave>>(nearestKey(*track, time).value);
}

std::string editTerms(Preset& preset, double time, const std::function<void(Preset&)>& change) {
    const Preset before = preset;
    preset.waves = termsAt(before, time);
    change(preset);
    if (before.animation->find(termsPath) != nullptr) {
        setKey(preset.animation.edit(), termsPath, time, std::exchange(preset.waves, before.waves));
    } else if (preset.animation->keysAny("beaufort.") && preset.waves != before.waves &&
               KeyedValues(preset).at(time).waves == KeyedValues(before).at(time).waves) {
        return "While the dial is keyed it writes its own terms, so this edit does not show. Added terms and the sea's "
               "height still do.";
    }
    return {};
}

}  // namespace storm
