#include "scene/base/number_text.h"
#include "scene/preset/json/following_json.h"
#include "scene/preset/json/json_text.h"
#include "scene/preset/json/preset_json.h"
#include "scene/preset/parameter.h"

namespace storm {
namespace {

using Items = std::vector<std::string>;

std::string joined(const Items& items, const std::string& separator) {
    std::string text;
    for (const std::string& item : items) text.append(text.empty() ? "" : separator).append(item);
    return text;
}

/// One item on each line, so that a change to a shared preset makes a small diff.
std::string block(char open, const Items& items, char close, const std::string& indent) {
    if (items.empty()) return {open, close};
    return open + ("\n  " + indent) + joined(items, ",\n  " + indent) + "\n" + indent + close;
}

std::string member(std::string_view key, const std::string& json) { return Json(key).dump() + ": " + json; }

template <class Owner>
Items membersOf(const Owner& owner, const std::vector<Parameter<Owner>>& parameters, std::string_view group) {
    Items members;
    for (const auto& parameter : parameters) {
        if (parameter.group == group) members.push_back(member(parameter.key, jsonOf(parameter.get(owner), parameter)));
    }
    for (const ForeignKey& foreign : owner.foreign) {
        if (foreign.group == group) members.push_back(member(foreign.key, foreign.json));
    }
    return members;
}

std::string jsonOfTerms(const std::vector<Wave>& waves, const std::string& indent) {
    Items terms;
    for (const Wave& wave : waves) terms.push_back("{" + joined(membersOf(wave, waveParameters(), {}), ", ") + "}");
    return block('[', terms, ']', indent);
}

std::string jsonOfKeys(const Track& track) {
    const Parameter<Preset>* parameter = findParameter(track.path);
    Items keys;
    for (const Key& key : track.keys) {
        Items members = {member("time", exactText(key.time))};
        members.push_back(member("value", parameter != nullptr
                                              ? jsonOf(key.value, *parameter)
                                              : jsonOfTerms(std::get<std::vector<Wave>>(key.value), "        ")));
        if (key.ease != Ease::Smooth)
            members.push_back(member("ease", Json(easeNames[static_cast<std::size_t>(key.ease)]).dump()));
        if (key.slowArrival != 0) members.push_back(member("slowArrival", exactText(key.slowArrival)));
        keys.push_back("{" + joined(members, ", ") + "}");
    }
    return block('[', keys, ']', "      ");
}

/// A list of numbers, or an object of them, on one line.
std::string lineOf(const Json& json) {
    if (!json.is_structured()) return json.is_number() ? exactText(json.get<double>()) : json.dump();
    Items items;
    for (const auto& item : json.items())
        items.push_back(json.is_object() ? member(item.key(), lineOf(item.value())) : lineOf(item.value()));
    return json.is_object() ? "{" + joined(items, ", ") + "}" : "[" + joined(items, ", ") + "]";
}

std::string jsonOfFollowing(const Preset& preset) {
    const Json record = followingRecord(preset);
    Items members;
    for (const auto& part : record.items()) {
        Items lines;
        for (const auto& item : part.value().items())
            lines.push_back(part.value().is_object() ? member(item.key(), lineOf(item.value())) : lineOf(item.value()));
        members.push_back(member(part.key(), part.key() == "values"  ? block('{', lines, '}', "    ")
                                             : part.key() == "waves" ? block('[', lines, ']', "    ")
                                                                     : lineOf(part.value())));
    }
    return block('{', members, '}', "  ");
}

std::string jsonOfAnimation(const Animation& animation) {
    Items tracks;
    for (const Track& track : animation.tracks) tracks.push_back(member(track.path, jsonOfKeys(track)));
    Items cues;
    for (const Cue& cue : animation.cues) {
        Items members = {member("time", exactText(cue.time)),
                         member("event", Json(Cue::names[static_cast<std::size_t>(cue.event)]).dump())};
        if (cue.bearing) members.push_back(member("bearing", exactText(*cue.bearing)));
        if (cue.distance) members.push_back(member("distance", exactText(*cue.distance)));
        cues.push_back("{" + joined(members, ", ") + "}");
    }
    return block('{',
                 {member("start", exactText(animation.start)), member("length", exactText(animation.length)),
                  member("tracks", block('{', tracks, '}', "    ")), member("cues", block('[', cues, ']', "    "))},
                 '}', "  ");
}

}  // namespace

std::string jsonOf(const Value& value, const ParameterInfo& parameter) {
    switch (parameter.kind) {
        case Kind::Number:
        case Kind::Whole:
            return exactText(std::get<double>(value));
        case Kind::Choice:
            return Json(parameter.choices[static_cast<std::size_t>(std::get<double>(value))]).dump();
        case Kind::Switch:
            return Json(std::get<bool>(value)).dump();
        case Kind::Text:
            return Json(std::get<std::string>(value)).dump();
        case Kind::Color:
            return Json(std::get<Color>(value).hex()).dump();
        case Kind::Curve:
            break;
    }
    Items points;
    for (const Curve::Point& point : std::get<Curve>(value).points) {
        points.push_back("[" + exactText(point.in) + ", " + exactText(point.out) + "]");
    }
    return "[" + joined(points, ", ") + "]";
}

Preset forSharing(Preset preset) {
    preset.ship.model.erase(0, preset.ship.model.find_last_of("/\\") + 1);
    preset.foreign.clear();
    for (Wave& wave : preset.waves) wave.foreign.clear();
    if (preset.animation->find(termsPath) == nullptr) return preset;
    for (Key& key : std::ranges::find(preset.animation.edit().tracks, termsPath, &Track::path)->keys) {
        for (Wave& wave : std::get<std::vector<Wave>>(key.value)) wave.foreign.clear();
    }
    return preset;
}

std::string writeCamera(const Camera& camera) {
    Preset preset;
    preset.camera = camera;
    return "{" + joined(membersOf(preset, presetParameters(), "camera"), ", ") + "}";
}

std::string writePreset(const Preset& preset) {
    Items members = membersOf(preset, presetParameters(), {});
    members.insert(members.begin(), member("version", std::to_string(Preset::formatVersion)));

    members.push_back(member("waves", jsonOfTerms(preset.waves, "  ")));

    std::string_view group;
    for (const auto& parameter : presetParameters()) {
        if (parameter.group == group) continue;
        group = parameter.group;
        members.push_back(member(group, block('{', membersOf(preset, presetParameters(), group), '}', "  ")));
    }
    if (*preset.animation != Animation()) members.push_back(member("animation", jsonOfAnimation(*preset.animation)));
    members.push_back(member(followingKey, jsonOfFollowing(preset)));
    return block('{', members, '}', "") + "\n";
}

}  // namespace storm
