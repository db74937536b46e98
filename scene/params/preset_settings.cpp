#include <algorithm>
#include <charconv>
#include <sstream>

#include "scene/params/editing.h"
#include "scene/params/preset_json.h"
#include "scene/params/preset_reader.h"
#include "scene/params/spelling.h"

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

void apply(Json& root, const std::string& setting) {
    const std::size_t equals = setting.find('=');
    const std::string path = setting.substr(0, equals);
    if (equals == std::string::npos || path.empty()) throw PresetError(excerpt(setting) + " is not KEY=VALUE");
    if (foldKey(path) == "version") throw PresetError("version belongs to the file, and cannot be set");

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
        target = target->is_array() ? &itemOf(*target, step, excerpt(path)) : &memberOf(*target, step, excerpt(path));
    }
    const std::string text = setting.substr(equals + 1);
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
        const std::string said = adjust(preset, parameter, parameter.get(*wanted), 0);
        notice += (notice.empty() || said.empty() ? "" : " ") + said;
    }
    return wanted.has_value();
}

/// A value that is set would be lost under its track, so the track goes.
void unkey(Adjusted& result, const std::string& path) {
    const auto isSet = [&](const Track& track) {
        return (foldKey(track.path) + '.').starts_with(path + '.') ||
               (path + '.').starts_with(foldKey(track.path) + '.');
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

Adjusted withSettings(const Preset& preset, std::span<const std::string> settings) {
    Adjusted result = {preset};
    // Terms are counted in the sea as it stands, so they keep their place among the dial's settings. Other keys come
    // last, and win over the dial as they do in a file.
    std::vector<std::string> terms;
    std::vector<std::string> others;
    for (const std::string& setting : settings) {
        const std::string path = pathOf(setting);
        unkey(result, path);
        if (path.starts_with("beaufort")) result.preset = withKeys(result.preset, std::exchange(terms, {}));
        if (!lead(result.preset, setting, result.notice))
            (path.starts_with("waves") ? terms : others).push_back(setting);
    }
    others.insert(others.begin(), terms.begin(), terms.end());
    result.preset = withKeys(result.preset, others);
    return result;
}

}  // namespace storm
