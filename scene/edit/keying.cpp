#include "scene/edit/keying.h"

#include <cmath>
#include <set>
#include <utility>

#include "scene/animation/evaluator.h"
#include "scene/animation/keyed_values.h"
#include "scene/base/bearing.h"
#include "scene/base/rounding.h"
#include "scene/edit/editing.h"
#include "scene/preset/camera_views.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/dial/recognition.h"

namespace storm {
namespace {

Value valueIn(const Preset& preset, std::string_view path) {
    return path == termsPath ? Value(asKey(preset.waves)) : findParameter(path)->get(preset);
}

/// Keys a value. A new track first gets keys that hold what was there: at `since`, or if it followed the dial, at the
/// dial's own keys.
void keyChange(Animation& animation, const KeyedValues& before, std::string_view path, double time, const Value& value,
               double since = 0) {
    if (animation.find(path) == nullptr) {
        constexpr std::size_t maxCopied = 50;
        std::vector<double> times = before.knots({path});
        if (times.empty() || times.size() > maxCopied) times = {since};
        for (const double earlier : times) setKey(animation, path, earlier, valueIn(before.at(earlier), path));
    }
    setKey(animation, path, time, value);
}

/// Whether the dial can lead from one sea to the other: both are its own, but for terms that are small beside the two.
bool shareTheDial(const Preset& one, const Preset& other) {
    // The dial would not carry what was done to the terms of the other.
    if (hasHandWork(other)) return false;
    std::vector<Wave> added;
    for (const Preset* preset : {&one, &other}) {
        if (std::ranges::none_of(preset->waves, &Wave::dialNumber)) return false;
        std::ranges::copy_if(preset->waves, std::back_inserter(added),
                             [](const Wave& wave) { return wave.dialNumber == 0; });
    }
    return significantHeight(added) <= 0.1 * std::max(significantHeight(one.waves), significantHeight(other.waves));
}

/// Makes the terms that differ from `before` the user's.
void takeEditedTerms(std::vector<Wave>& waves, std::vector<Wave> before) {
    for (Wave& wave : waves) {
        const auto same = std::ranges::find_if(before, [&](const Wave& old) {
            return old.follows && old.dialNumber == wave.dialNumber && numbersOf(old) == numbersOf(wave);
        });
        wave.follows = wave.follows && same != before.end();
        if (wave.follows) before.erase(same);
    }
}

/// A new bearing for the camera. It lies within one turn, so that keys take the short way round, unless they count
/// whole turns already. Then it is the one nearest to `old`.
double bearingNear(double old, double bearing, const Preset& preset) {
    const auto isPlain = [](const Key& key) {
        return wrappedBearing(std::get<double>(key.value)) == std::get<double>(key.value);
    };
    const Track* track = preset.animation->find("camera.azimuth"_path);
    if (track == nullptr || std::ranges::all_of(track->keys, isPlain)) return wrappedBearing(bearing);
    return tidied(old + std::remainder(bearing - old, 360));
}

/// A camera move cannot blend two views, so one between the low view and the orbit view is keyed as an orbit.
void joinLowAndOrbit(Preset& preset, Camera& camera) {
    const auto isOutside = [](const Camera& each) { return !hasOwnAngles(each.view); };
    const KeyedValues before(preset);
    const Camera& earlier = before.unkeyed().camera;
    if (before.drives("camera.view"_path) || !movesCamera(*preset.animation) || camera.view == earlier.view ||
        !isOutside(camera) || !isOutside(earlier))
        return;
    if (camera.view == CameraView::Low) {
        camera = lowAsOrbit(camera);
        return;
    }
    Animation& animation = preset.animation.edit();
    animation.removeTrack("camera.view"_path);
    for (Track& track : animation.tracks) {
        if (track.path != "camera.elevation"_path) continue;
        for (Key& key : track.keys) key.value = lowAsOrbit(before.at(key.time).camera).elevation;
    }
    preset.camera = lowAsOrbit(preset.camera);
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
        if (isSameSea(preset.waves, std::get<std::vector<Wave>>(value))) return;
        writeKeyedTerms(preset.waves, track, 0);
        // The key may be from another setting of the dial, whose next turn must not replace it.
        preset.following.together = {};
        recogniseTerms(preset);
    } else if (valueIn(preset, track.path) != value) {
        setParameter(preset, *findParameter(track.path), value, 0);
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

std::string setAtPlayhead(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time,
                          bool autoKeys) {
    if (preset.animation->tracks.empty() && !autoKeys) return setParameter(preset, parameter, value, time);
    const KeyedValues before(preset);
    const auto wantsKey = [&](const Parameter<Preset>& each) {
        return each.isKeyable() && (autoKeys || before.animation().find(each.path()) != nullptr);
    };
    const bool isDial = parameter.group == "beaufort";
    const Preset now = before.at(time);
    Preset after = now;
    if (isDial && preset.animation->find(termsPath) != nullptr) {
        after.following = {.scaledTo = heightOfForce(now.beaufort.force)};
        setParameter(after, parameter, value, 0);
        setKey(preset.animation.edit(), termsPath, time, asKey(after.waves));
    } else {
        setParameter(after, parameter, value, 0);
    }

    std::string notice = wantsKey(parameter) ? "" : setParameter(preset, parameter, value, time);
    for (const auto& each : presetParameters()) {
        // What follows the dial finds its place by itself.
        const bool isPushed = !isDial && each.get(after) != each.get(now) && !followsDial(preset, each);
        if (wantsKey(each) && (&each == &parameter || isPushed)) {
            keyChange(preset.animation.edit(), before, each.path(), time, each.get(after));
        } else if (isPushed && wantsKey(parameter) && each.isKeyable()) {
            each.set(preset, each.get(after));
        }
    }
    orderFoamLevels(preset);
    return notice;
}

void keyView(Preset& preset, const Camera& camera, double time) {
    Preset seen = {.camera = camera};
    joinLowAndOrbit(preset, seen.camera);
    const Camera before = preset.camera;
    const AnimationEvaluator evaluator(preset);
    std::vector<double> earlier;
    if (const Track* track = preset.animation->find("camera.azimuth"_path))
        std::ranges::transform(track->keys, std::back_inserter(earlier), &Key::time);

    // Keyed circling goes on, and is added to the keyed bearing.
    if (preset.animation->find("camera.orbitSpeed"_path) == nullptr) {
        preset.camera.orbitSpeed = 0;
    } else if (!hasOwnAngles(seen.camera.view)) {
        seen.camera.azimuth -= evaluator.circlingAt(time);
    }
    seen.camera.orbitSpeed = preset.camera.orbitSpeed;
    seen.camera.azimuth =
        bearingNear(evaluator.values().number("camera.azimuth"_path)(time), seen.camera.azimuth, preset);
    if (earlier.empty() && !preset.animation->keysAny("camera.")) preset.camera = seen.camera;

    Animation& animation = preset.animation.edit();
    for (const auto& parameter : presetParameters()) {
        const std::string path = parameter.path();
        const bool isNew = animation.find(path) == nullptr;
        const bool isAlwaysKeyed =
            path == "camera.azimuth"_path || path == "camera.elevation"_path || path == "camera.distance"_path;
        if (parameter.group != "camera" || path == "camera.orbitSpeed"_path ||
            (isNew && !isAlwaysKeyed && parameter.get(seen) == parameter.get(preset)))
            continue;
        // The views that were keyed before had the value that it has had until now.
        for (std::size_t i = 0; isNew && i < earlier.size(); ++i)
            setKey(animation, path, earlier[i], parameter.get({.camera = before}));
        setKey(animation, path, time, parameter.get(seen));
    }
}

void moveCameraKey(Preset& preset, const Camera& camera, double time) {
    std::set<double> times;
    for (const Track& track : preset.animation->tracks) {
        if (movesCameraBy(track)) std::ranges::transform(track.keys, std::inserter(times, times.end()), &Key::time);
    }
    const KeyedValues before(preset);
    Animation& animation = preset.animation.edit();
    for (const auto number : {&Camera::azimuth, &Camera::elevation, &Camera::distance}) {
        const std::string path = parameterOf(number).path();
        const auto valueAt = before.number(path);
        for (const double other : times) {
            if (!hasKeyAt(animation, path, other)) setKey(animation, path, other, valueAt(other));
        }
    }
    keyView(preset, camera, time);
}

void placeCamera(Preset& preset, const Camera& from, const Camera& to, double time, bool autoKeys) {
    if (to.view != from.view) {
        if (autoKeys || movesCamera(*preset.animation)) return keyView(preset, to, time);
        preset.camera.view = to.view;
    }
    for (const auto number : Camera::placing) {
        double value = to.*number;
        if (value == from.*number) continue;
        if (number == &Camera::azimuth) {
            const double stored = KeyedValues(preset).number("camera.azimuth"_path)(time);
            if (stored != from.azimuth) value = bearingNear(stored, rounded(stored + value - from.azimuth), preset);
        }
        setAtPlayhead(preset, parameterOf(number), value, time, autoKeys);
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
    const bool usesDial = shareTheDial(before.unkeyed(), wanted) && preset.animation->find(termsPath) == nullptr;
    if (!usesDial && !isSameSea(before.at(time).waves, wanted.waves))
        keyChange(preset.animation.edit(), before, termsPath, time, asKey(wanted.waves), since);
    for (const bool isDial : {true, false}) {
        const KeyedValues sofar(preset);
        const Preset now = sofar.at(time);
        for (const auto& parameter : presetParameters()) {
            if ((parameter.group == "beaufort") != isDial || !parameter.isKeyable() ||
                (parameter.group == "camera" && !keysCamera))
                continue;
            // What follows the dial in both presets needs no keys beside the dial's.
            if (followsDial(preset, parameter) && followsDial(wanted, parameter) && sofar.drives(parameter.path()))
                continue;
            const Value value = parameter.get(wanted);
            const bool isClose = parameter.kind == Kind::Number &&
                                 std::abs(std::get<double>(value) - std::get<double>(parameter.get(now))) < 1e-3;
            if (value != parameter.get(now) && !isClose)
                keyChange(preset.animation.edit(), sofar, parameter.path(), time, value, since);
        }
    }
}

void editTerms(Preset& preset, double time, const std::function<void(Preset&)>& change) {
    const KeyedValues keyed(preset);
    const std::vector<Wave> listed = keyed.termsAt(time);
    if (preset.animation->find(termsPath) != nullptr) {
        Preset edited = preset;
        edited.waves = listed;
        change(edited);
        if (edited.animation != preset.animation) {
            preset = edited;
        } else if (!isSameSea(edited.waves, listed)) {
            takeEditedTerms(edited.waves, listed);
            setKey(preset.animation.edit(), termsPath, time, asKey(edited.waves));
        }
        return;
    }

    // The dial is turned to where its keys have it, the edit is made there, and the dial is turned back.
    const auto turnTo = [&](Preset& turned, const Beaufort& dial) {
        if (keyed.turnsDial() || keyed.drives("beaufort.force"_path)) return turnDial(turned, dial);
        turnDialDirection(turned, dial.direction);
    };
    Preset shown = preset;
    turnTo(shown, keyed.at(time).beaufort);
    const std::vector<Wave> own = std::exchange(shown.waves, listed);
    Preset edited = shown;
    change(edited);
    if (edited == shown) return;

    // Handing back and Together keep their own records.
    const auto following = [](const Preset& of) { return std::ranges::count_if(of.waves, &Wave::follows); };
    if (edited.following == shown.following && following(edited) <= following(shown))
        takeEditedTerms(edited.waves, listed);
    for (Wave& wave : edited.waves) {
        // The keyed sea has phases of its own, and the preset's are kept for when the keys are gone.
        const auto former = std::ranges::find(own, wave.dialNumber, &Wave::dialNumber);
        if (keyed.turnsDial() && wave.follows && wave.dialNumber > 0 && former != own.end()) wave.phase = former->phase;
    }
    turnTo(edited, preset.beaufort);
    preset = edited;
}

}  // namespace storm
