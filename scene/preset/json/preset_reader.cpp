#include "scene/preset/json/preset_reader.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "scene/base/number_text.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/dial/followers.h"
#include "scene/preset/dial/recognition.h"
#include "scene/preset/json/animation_reader.h"
#include "scene/preset/json/following_json.h"
#include "scene/preset/json/preset_json.h"
#include "scene/preset/json/spelling.h"
#include "scene/preset/term_shape.h"
#include "scene/waves/wave_shape.h"

namespace storm {
namespace {

/// The group that `key` names in a file of this format, or an empty name.
std::string_view groupNamed(std::string_view key, int format) {
    const auto found =
        std::ranges::find_if(presetParameters(), [format, folded = foldKey(key)](const ParameterInfo& parameter) {
            return parameter.group == folded && parameter.firstFormat <= format;
        });
    return found == presetParameters().end() ? std::string_view() : found->group;
}

class Reader {
public:
    explicit Reader(const JsonDocument& document) : document_(document) {}

    /// Reads every key over the defaults.
    void read() {
        const Json& root = document_.root;
        if (!root.is_object()) throw PresetError("it is not a preset; a preset is one JSON object, in { }");
        for (const auto& item : root.items()) {
            if (foldKey(item.key()) == "version") readVersion(item.value());
        }
        bool hasScene = false;
        for (const auto& item : root.items()) {
            const std::string key = foldKey(item.key());
            const std::string_view group = groupNamed(key, format_);
            const bool isAnimation = key == "animation" && format_ >= 2;
            const bool isRecord = key == followingKey && format_ >= 3;
            const bool isPart = key == "waves" || isAnimation || isRecord || !group.empty();
            hasScene = hasScene || isPart || key == "seed";
            if (key == "version" || isPart) noteGiven(key);
            if (key == "version") continue;
            if (key == "waves") {
                preset_.waves = readWaves(item.value(), key);
            } else if (isRecord) {
                record_ = &item.value();
            } else if (isAnimation) {
                preset_.animation.edit() =
                    readAnimation(item.value(), faults_, std::bind_front(&Reader::readWaves, this));
            } else if (!group.empty()) {
                readObject(item.value(), preset_, presetParameters(), group, std::string(group));
            } else {
                readKey(item.key(), item.value(), preset_, presetParameters(), {}, {});
            }
        }
        const auto isRemark = [](const ForeignKey& foreign) { return foreign.key == "$schema"; };
        if (!hasScene && !std::ranges::all_of(preset_.foreign, isRemark)) {
            throw PresetError("it is not a preset: it has the key " + excerpt(preset_.foreign.front().key) +
                              " and no part of a scene, such as waves or rain");
        }
    }

    /// Marks what follows the dial, and turns it if the file asks for that.
    void followDial() {
        const Beaufort wanted = preset_.beaufort;
        if (record_ != nullptr) {
            preset_.beaufort = readFollowingRecord(preset_, *record_, given_, faults_);
        } else {
            if (given_.contains("waves")) recogniseTerms(preset_);
            for (const Follower& follower : followers()) {
                if (given_.contains(follower.parameter->path())) takeFromDial(preset_, *follower.parameter);
            }
        }
        const auto isDialKey = [](const std::string& path) { return path.starts_with("beaufort."); };
        const Foam typed = preset_.foam;
        if (!given_.contains("waves") && std::ranges::any_of(given_, isDialKey)) {
            turnDial(preset_, wanted);
        } else {
            moveDial(preset_, wanted);
        }
        // Two levels that were typed in the wrong order are refused, and not put in order.
        if (!followsDial(preset_, *findParameter("foam.start"_path)) &&
            !followsDial(preset_, *findParameter("foam.full"_path))) {
            preset_.foam.start = typed.start;
            preset_.foam.full = typed.full;
        }
        if (format_ < 3) recogniseValues(preset_);
    }

    Preset finish() {
        if (preset_.foam.start > preset_.foam.full) {
            faults_.add("foam.start", "is " + exactText(preset_.foam.start) +
                                          "; it must be from -50 up to foam.full, which is " +
                                          exactText(preset_.foam.full));
        }
        faults_.refuseIfAny();
        // The order in which they are written, so that a saved preset reads back equal.
        std::ranges::stable_sort(preset_.foreign, {}, &ForeignKey::group);
        return std::move(preset_);
    }

private:
    void readVersion(const Json& json) {
        const double version = numberFrom(json).value_or(0);
        if (version > Preset::formatVersion) {
            throw PresetError("version is " + exactText(version) +
                              ": it was made by a newer version of Stormahead; this one reads up to version " +
                              std::to_string(Preset::formatVersion));
        }
        if (version < 1 || version != std::floor(version)) return faults_.mustBe("version", json, "1, 2 or 3");
        format_ = static_cast<int>(version);
    }

    std::vector<Wave> readWaves(const Json& list, const std::string& path) {
        if (!list.is_array()) faults_.mustBe(path, list, "a list of terms, in [ ]");
        if (list.size() > maxWaves)
            faults_.add(path, "has " + std::to_string(list.size()) + " terms; it may have 0 to 128");
        std::vector<Wave> waves(list.is_array() && list.size() <= maxWaves ? list.size() : 0);
        for (std::size_t i = 0; i < waves.size(); ++i) waves[i] = readTerm(list[i], path + "." + std::to_string(i));
        return waves;
    }

    Wave readTerm(const Json& object, const std::string& path) {
        std::string shapeKey;
        std::string rawKey;
        for (const auto& item : object.items()) {
            const auto raw = std::ranges::find(waveParameters(), foldKey(item.key()), &ParameterInfo::key);
            if (raw != waveParameters().end() && raw->required) rawKey = raw->key;
            if (const auto* shape = findTermShapeParameter(item.key())) shapeKey = shape->key;
        }
        if (!shapeKey.empty() && rawKey.empty()) return readShapedTerm(object, path);
        Wave wave;
        if (!shapeKey.empty() && format_ >= 3) {
            faults_.add(path, "has both " + shapeKey + " and " + rawKey +
                                  "; give either height, length and direction, or amplitude, kx, kz and omega");
            return wave;
        }
        readObject(object, wave, waveParameters(), {}, path);
        for (ForeignKey& foreign : wave.foreign) {
            if (findTermShapeParameter(foreign.key) != nullptr) foreign.key = markedAsOld(foreign.key, path + ".");
        }
        return wave;
    }

    Wave readShapedTerm(const Json& object, const std::string& path) {
        // The four are set in a fixed order, so that the order of the keys cannot change a rounding.
        std::map<std::string_view, Value> shape;
        std::vector<Parameter<Wave>> parameters = termShapeParameters();
        for (Parameter<Wave>& parameter : parameters)
            parameter.set = [&shape, key = parameter.key](Wave&, const Value& value) { shape[key] = value; };
        std::ranges::remove_copy_if(waveParameters(), std::back_inserter(parameters), &ParameterInfo::required);
        Wave wave;
        readObject(object, wave, parameters, {}, path);
        for (const Parameter<Wave>& parameter : termShapeParameters()) {
            if (shape.contains(parameter.key)) parameter.set(wave, shape[parameter.key]);
        }
        if (!shape.contains("period")) setPeriod(wave, deepWaterPeriod(wavelengthOf(wave)));
        return wave;
    }

    template <class Owner>
    void readObject(const Json& object, Owner& owner, const std::vector<Parameter<Owner>>& parameters,
                    std::string_view group, const std::string& path) {
        if (!object.is_object()) return faults_.mustBe(path, object, "an object, in { }");
        for (const auto& item : object.items()) {
            readKey(item.key(), item.value(), owner, parameters, group, path + ".");
        }
        for (const auto& parameter : parameters) {
            if (parameter.required && !given_.contains(path + "." + std::string(parameter.key))) {
                faults_.add(path + "." + std::string(parameter.key), "is missing; it must be " + parameter.accepted());
            }
        }
    }

    template <class Owner>
    void readKey(const std::string& key, const Json& json, Owner& owner,
                 const std::vector<Parameter<Owner>>& parameters, std::string_view group, const std::string& prefix) {
        const std::string folded = foldKey(key);
        std::vector<std::string_view> known;
        std::vector<std::string_view> newer;
        if (prefix.empty()) known = {"version", "waves"};
        if (prefix.empty()) (format_ >= 2 ? known : newer).emplace_back("animation");
        if (prefix.empty()) (format_ >= 3 ? known : newer).push_back(followingKey);
        for (std::string_view listed; const auto& parameter : parameters) {
            if (prefix.empty() && std::exchange(listed, parameter.group) != parameter.group)
                (groupNamed(parameter.group, format_).empty() ? newer : known).push_back(parameter.group);
            if (parameter.group != group) continue;
            if (parameter.firstFormat > format_) {
                newer.push_back(parameter.key);
                continue;
            }
            if (foldKey(parameter.key) == folded) {
                noteGiven(prefix + std::string(parameter.key));
                if (const auto value = faults_.checked(prefix + std::string(parameter.key), json, parameter))
                    parameter.set(owner, *value);
                return;
            }
            known.push_back(parameter.key);
        }
        const std::string_view head = groupNamed(key.substr(0, key.find('.')), format_);
        if (const auto meant = nearMiss(key, known)) {
            faults_.add(prefix + excerpt(key), "is not a key; did you mean " + std::string(*meant) + "?");
        } else if (!head.empty()) {
            faults_.add(prefix + excerpt(key),
                        "is out of place; write \"" + std::string(head) + "\": { … } at the top level");
        } else {
            owner.foreign.push_back(
                {std::string(group), nearMiss(key, newer) ? markedAsOld(key, prefix) : key, json.dump()});
        }
    }

    /// For another tool's key, which under its own name would be taken for ours once the file is saved in the present
    /// format.
    [[nodiscard]] std::string markedAsOld(const std::string& key, const std::string& prefix) const {
        const std::string mark = " (format " + std::to_string(format_) + ")";
        std::string name = key + mark;
        while (document_.lines.contains(foldKey(prefix + name))) name += mark;
        return name;
    }

    void noteGiven(const std::string& path) {
        if (!given_.insert(path).second) faults_.add(path, "is given twice, in two spellings; keep one");
    }

    const JsonDocument& document_;
    Preset preset_;
    int format_ = Preset::formatVersion;
    const Json* record_ = nullptr;
    std::set<std::string> given_;
    Faults faults_{document_};
};

}  // namespace

Preset presetFrom(const JsonDocument& document) {
    Reader reader(document);
    reader.read();
    reader.followDial();
    return reader.finish();
}

Preset readPreset(const std::string& text) { return presetFrom(parseJson(text)); }

Camera readCamera(const std::string& text) { return presetFrom({{{"camera", parseJson(text).root}}, {}}).camera; }

std::string describeForeignKeys(const Preset& preset) {
    constexpr int maxNamed = 8;
    std::string names;
    int count = 0;
    const auto mention = [&](const std::string& group, const std::string& key) {
        if (key == "$schema" || ++count > maxNamed) return;
        names += (names.empty() ? "" : ", ") + (group.empty() ? "" : group + ".") + excerpt(key);
    };
    for (const ForeignKey& foreign : preset.foreign) mention(foreign.group, foreign.key);
    for (std::size_t i = 0; i < preset.waves.size(); ++i) {
        for (const ForeignKey& foreign : preset.waves[i].foreign) mention("waves." + std::to_string(i), foreign.key);
    }
    if (count > maxNamed) names += " and " + std::to_string(count - maxNamed) + " more";
    return count == 0 ? "" : "keys that Stormahead does not use are kept as they are: " + names;
}

}  // namespace storm
