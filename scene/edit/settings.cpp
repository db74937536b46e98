#include "scene/edit/settings.h"

#include <algorithm>
#include <charconv>
#include <sstream>
#include <utility>

#include "scene/edit/editing.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/dial/followers.h"
#include "scene/preset/json/json_values.h"
#include "scene/preset/json/preset_json.h"
#include "scene/preset/json/preset_reader.h"
#include "scene/preset/json/spelling.h"
#include "scene/preset/term_shape.h"

namespace storm {
namespace {

Json& itemOf(Json& list, const std::string& step, const std::string& path) {
    if (step == "+") return list[list.size()];
    std::size_t index = list.size() + 1;
    const char* end = step.data() + step.size();
    // One past the last item appends.
    if (std::from_chars(step.data(), end, index).ptr != end || index > list.size()) {
        throw PresetError(path + " does not exist; that list has " + std::to_string(list.size()) +
                          " items, counted from 0, and + adds one");
    }
    return list[index];
}

Json& memberOf(Json& object, const std::string& step, const std::string& path) {
    std::vector<std::string_view> known;
    if (object.is_object()) {
        for (auto& [key, value] : object.get_ref<Json::object_t&>()) {
            if (foldKey(key) == foldKey(step)) return value;
            known.emplace_back(key);
        }
    }
    const auto meant = nearMiss(step, known);
    throw PresetError(path + " is not a key; " +
                      (meant ? "did you mean " + std::string(*meant) + "?" : "`stormahead show` prints them all"));
}

/// Takes what a setting names out of the record, so that it is the user's even if its value stays the same.
void takeFromRecord(Json& root, const std::string& path) {
    Json& record = root["following"];

    for (const Follower& follower : followers()) {
        if ((foldKey(follower.parameter->path()) + '.').starts_with(path + '.'))
            record["values"].erase(follower.parameter->path());
    }
    if (path == "waves") {
        record["waves"].clear();
        for (const char* key : {"together", "scaledTo", "missing"}) record.erase(key);
    }
}

void takeTermFromRecord(Json& root, const Json& term) {
    Json& rows = root["following"]["waves"];
    if (!term.is_object()) return;
    Json row;
    for (const char* key : {"amplitude", "kx", "kz", "omega", "phase", "sharpness"})
        row.push_back(term.value(key, Json()));
    if (const auto found = std::ranges::find(rows, row); found != rows.end()) rows.erase(found);
}

/// Sets the height, length, direction or period of a term that is written with its raw numbers.
void setShape(Json& term, const Parameter<Wave>& shape, const std::string& path, const std::string& text) {
    const std::optional<double> number = numberFrom(text);
    if (!number || !shape.accepts(*number))
        throw PresetError(path + " is " + excerpt(text) + "; it must be " + shape.accepted());
    Wave wave = readPreset(Json{{"waves", Json::array({term})}}.dump()).waves.front();
    shape.set(wave, *number);
    for (const Parameter<Wave>& raw : waveParameters()) {
        if (raw.required) term[raw.key] = std::get<double>(raw.get(wave));
    }
}

void apply(Json& root, const std::string& setting) {
    const std::size_t equals = setting.find('=');
    const std::string path = setting.substr(0, equals);
    if (equals == std::string::npos || path.empty()) throw PresetError(excerpt(setting) + " is not KEY=VALUE");
    if (foldKey(path) == "version" || foldKey(path).starts_with("following"))
        throw PresetError(excerpt(path) + " belongs to the file, and cannot be set");
    takeFromRecord(root, foldKey(path));

    const std::string text = setting.substr(equals + 1);
    Json* target = &root;
    const Json* tracks = root["animation"].contains("tracks") ? &root["animation"]["tracks"] : nullptr;
    std::istringstream steps(path);
    for (std::string step; std::getline(steps, step, '.');) {
        if (target == tracks && target->is_object()) {
            // The name of a track has a dot of its own, and may be a new one.
            if (std::string key; step != termsPath && std::getline(steps, key, '.')) step.append(".").append(key);
            target = &(*target)[step];
            continue;
        }
        if (const Parameter<Wave>* shape = findTermShapeParameter(step); shape != nullptr && steps.eof()) {
            if (target->contains("amplitude")) return setShape(*target, *shape, excerpt(path), text);
            // A term that an earlier setting added by its shape may have no period yet.
            if (target->contains("height")) target->emplace(shape->key, 0);
        }
        const bool isTerm = target == &root["waves"];
        target = target->is_array() ? &itemOf(*target, step, excerpt(path)) : &memberOf(*target, step, excerpt(path));
        // Muting a term leaves its numbers to the dial.
        if (isTerm && !foldKey(path).ends_with(".enabled")) takeTermFromRecord(root, *target);
    }

    const bool isJson = Json::accept(text) && (!target->is_string() || text.starts_with('"'));
    *target = isJson ? parseJson(text).root : Json(text);
}

Preset withKeys(const Preset& preset, std::span<const std::string> settings) {
    JsonDocument document = {parseJson(writePreset(preset)).root, {}};
    document.root.emplace("animation",
                          Json{{"start", 0}, {"length", 0}, {"tracks", Json::object()}, {"cues", Json::array()}});
    for (const std::string& setting : settings) apply(document.root, setting);
    return presetFrom(document);
}

std::string pathOf(const std::string& setting) { return foldKey(setting.substr(0, setting.find('='))); }

/// Turns the dial or chooses a view as the editor would, if the setting names one. Whole, the dial names what differs.
bool lead(Preset& preset, const std::string& setting, std::string& notice) {
    const std::string path = pathOf(setting);
    std::optional<Preset> wanted;
    for (const auto& parameter : presetParameters()) {
        const bool isNamed = path == foldKey(parameter.path());
        if (!leadsOthers(parameter) || !(isNamed || (path == "beaufort" && path == parameter.group))) continue;
        if (!wanted) wanted = withKeys(preset, {&setting, 1});
        if (!isNamed && parameter.get(*wanted) == parameter.get(preset)) continue;
        const std::string said = setParameter(preset, parameter, parameter.get(*wanted), 0);
        notice += (notice.empty() || said.empty() ? "" : " ") + said;
    }
    return wanted.has_value();
}

/// Returns false if the path names nothing that can follow the dial.
bool handBackByPath(Preset& preset, const std::string& path) {
    for (std::size_t index = 0; index < preset.waves.size(); ++index) {
        if (path != "waves." + std::to_string(index)) continue;
        if (!preset.waves[index].follows && !canHandBack(preset, preset.waves[index]))
            throw PresetError(path + " is not one of the dial's terms, so it cannot be handed back");
        handBackTerms(preset, {&index, 1});
        return true;
    }
    const auto follower =
        std::ranges::find(followers(), path, [](const Follower& each) { return foldKey(each.parameter->path()); });
    if (follower != followers().end()) handBack(preset, *follower->parameter);
    if (path == termsPath) handBackSea(preset);
    return follower != followers().end() || path == termsPath;
}

/// A value that is set would be lost under its track, so the track goes.
void unkey(SettingsResult& result, const std::string& path) {
    const bool turnsDial = path.starts_with("beaufort") && !path.starts_with("beaufort.drift");
    const auto isSet = [&](const Track& track) {
        return (foldKey(track.path) + '.').starts_with(path + '.') ||
               (path + '.').starts_with(foldKey(track.path) + '.') || (turnsDial && track.path == termsPath);
    };
    const std::vector<Track>& tracks = result.preset.animation->tracks;
    if (std::ranges::none_of(tracks, isSet)) return;
    for (const Track& track : tracks) {
        if (isSet(track))
            result.notice +=
                (result.notice.empty() ? "" : " ") + ("The setting replaces the keys of " + track.path + ".");
    }
    std::erase_if(result.preset.animation.edit().tracks, isSet);
}

}  // namespace

SettingsResult withSettings(const Preset& preset, std::span<const std::string> settings) {
    SettingsResult result = {preset};
    // Terms are counted in the sea as it stands, so they keep their place among the dial's settings. Other keys come
    // last, and win over the dial as they do in a file.
    std::vector<std::string> terms;
    std::vector<std::string> others;
    std::vector<std::string> keys;
    for (const std::string& setting : settings) {
        const std::string path = pathOf(setting);
        if (path.starts_with("animation")) {
            keys.push_back(setting);
            continue;
        }
        // A later value replaces these keys, as it does those of a file.
        if (!keys.empty()) result.preset = withKeys(result.preset, std::exchange(keys, {}));
        unkey(result, path);
        const bool handsBack = foldKey(setting) == path + "=dial";
        if (!terms.empty() && (path.starts_with("beaufort") || handsBack))
            result.preset = withKeys(result.preset, std::exchange(terms, {}));
        if (handsBack && handBackByPath(result.preset, path)) {
            std::erase_if(others, [&](const std::string& earlier) { return pathOf(earlier) == path; });
        } else if (!lead(result.preset, setting, result.notice)) {
            (path.starts_with("waves") ? terms : others).push_back(setting);
        }
    }
    others.insert(others.begin(), terms.begin(), terms.end());
    others.insert(others.end(), keys.begin(), keys.end());
    result.preset = withKeys(result.preset, others);
    return result;
}

}  // namespace storm
