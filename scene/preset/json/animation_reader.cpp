#include "scene/preset/json/animation_reader.h"

#include "scene/base/number_text.h"
#include "scene/preset/json/spelling.h"

namespace storm {
namespace {

std::string suggestion(std::string_view typed, std::span<const std::string_view> known, const std::string& otherwise) {
    const auto meant = nearMiss(typed, known);
    return meant ? "did you mean " + std::string(*meant) + "?" : otherwise;
}

/// An object that may have only these members.
class Members {
public:
    Members(const Json& json, std::string path, std::vector<std::string_view> names, Faults& faults)
        : path_(std::move(path)), faults_(faults) {
        if (!json.is_object()) faults.mustBe(path_, json, "an object, in { }");
        for (auto item = json.begin(); json.is_object() && item != json.end(); ++item) {
            const std::string folded = foldKey(item.key());
            anyPath_ = pathOf(excerpt(item.key()));
            if (std::ranges::count(names, folded, foldKey) == 0) {
                faults.add(anyPath_,
                           "is not a key; " +
                               suggestion(folded, names,
                                          "it must be " + ParameterInfo{{.choices = names}, Kind::Choice}.accepted()));
            } else if (!found_.emplace(folded, &*item).second) {
                faults.add(anyPath_, "is given twice, in two spellings; keep one");
            }
        }
    }

    [[nodiscard]] std::string pathOf(std::string_view name) const { return path_ + "." + std::string(name); }

    [[nodiscard]] const Json* find(std::string_view name, bool isRequired = false) const {
        const auto found = found_.find(foldKey(name));
        if (found != found_.end()) return found->second;
        if (isRequired && !anyPath_.empty()) faults_.add(anyPath_, "has no " + std::string(name) + " beside it");
        if (isRequired && anyPath_.empty()) faults_.add(pathOf(name), "is missing");
        return nullptr;
    }

    [[nodiscard]] std::optional<double> number(const ParameterInfo& field, bool isRequired = false) const {
        const Json* json = find(field.key, isRequired);
        const auto value = json == nullptr ? std::nullopt : faults_.checked(pathOf(field.key), *json, field);
        return value ? std::optional(std::get<double>(*value)) : std::nullopt;
    }

private:
    std::string path_;
    Faults& faults_;
    std::map<std::string, const Json*, std::less<>> found_;
    /// That of a member, which has a line to show.
    std::string anyPath_;
};

/// The path of the track that `typed` names.
std::optional<std::string> trackNamed(const std::string& typed, const std::string& path, Faults& faults) {
    std::vector<std::string> paths = {std::string(termsPath)};
    for (const auto& parameter : presetParameters()) paths.push_back(parameter.path());
    const auto found = std::ranges::find(paths, foldKey(typed), foldKey);
    if (found == paths.end()) {
        const std::vector<std::string_view> known(paths.begin(), paths.end());
        faults.add(
            path, "is not a track; " + suggestion(typed, known, "a track is named by its key, such as beaufort.force"));
    } else if (*found != termsPath && !findParameter(*found)->isKeyable()) {
        faults.add(path, "cannot change over time; set it outside the animation");
    } else {
        return *found;
    }
    return std::nullopt;
}

std::vector<Key> readKeys(const Json& list, const std::string& path, const ParameterInfo* parameter, Faults& faults,
                          const TermsReader& readTerms) {
    std::vector<Key> keys;
    std::map<double, std::size_t> taken;
    if (!list.is_array()) faults.mustBe(path, list, R"(a list of keys such as [{"time": 0, "value": 1}])");
    for (std::size_t i = 0; list.is_array() && i < list.size(); ++i) {
        const Members key(list[i], path + "." + std::to_string(i), {"time", "value", "ease", "slowArrival"}, faults);
        const std::optional<double> time = key.number(animationFields::time, true);
        const auto ease = static_cast<Ease>(key.number(animationFields::ease).value_or(0));
        const double slowArrival = key.number(animationFields::slowArrival).value_or(0);
        const Json* json = key.find("value", true);
        if (!time || json == nullptr) continue;
        const auto value = parameter == nullptr ? Value(readTerms(*json, key.pathOf("value")))
                                                : faults.checked(key.pathOf("value"), *json, *parameter);
        if (const auto [other, isNew] = taken.emplace(*time, i); !isNew)
            faults.add(key.pathOf("time"), "is " + exactText(*time) + ", as is that of key " +
                                               std::to_string(other->second) + "; a track has one key at a time");
        if (value) keys.push_back({*time, *value, ease, slowArrival});
    }
    std::ranges::sort(keys, {}, &Key::time);
    return keys;
}

std::vector<Cue> readCues(const Json& list, Faults& faults) {
    std::vector<Cue> cues;
    if (!list.is_array()) faults.mustBe("animation.cues", list, "a list, in [ ]");
    for (std::size_t i = 0; list.is_array() && i < list.size(); ++i) {
        using namespace animationFields;
        const Members cue(list[i], "animation.cues." + std::to_string(i), {"time", "event", "bearing", "distance"},
                          faults);
        cues.push_back({cue.number(animationFields::time, true).value_or(0),
                        static_cast<Cue::Kind>(cue.number(event, true).value_or(0)), cue.number(direction),
                        cue.number(animationFields::distance)});
    }
    std::ranges::stable_sort(cues, {}, &Cue::time);
    return cues;
}

}  // namespace

Animation readAnimation(const Json& json, Faults& faults, const TermsReader& readTerms) {
    if (json.is_null()) return {};
    const Members members(json, "animation", {"start", "length", "tracks", "cues"}, faults);
    Animation animation = {members.number(animationFields::start).value_or(0),
                           members.number(animationFields::length).value_or(0)};
    if (const Json* cues = members.find("cues")) animation.cues = readCues(*cues, faults);

    const Json* tracks = members.find("tracks");
    if (tracks != nullptr && !tracks->is_object()) faults.mustBe("animation.tracks", *tracks, "an object, in { }");
    if (tracks != nullptr && tracks->is_object()) {
        for (const auto& item : tracks->items()) {
            const std::string path = "animation.tracks." + excerpt(item.key());
            const std::optional<std::string> name = trackNamed(item.key(), path, faults);
            if (!name) continue;
            if (animation.find(*name) != nullptr) faults.add(path, "is given twice, in two spellings; keep one");
            if (auto keys = readKeys(item.value(), path, findParameter(*name), faults, readTerms); !keys.empty())
                animation.tracks.push_back({*name, std::move(keys)});
        }
    }
    if (animation.keyAndCueCount() > Animation::maxKeysAndCues)
        faults.add("animation",
                   "has " + std::to_string(animation.keyAndCueCount()) + " keys and cues; it may have up to 10,000");
    return animation;
}

}  // namespace storm
