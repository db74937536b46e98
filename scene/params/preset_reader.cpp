#include "scene/params/preset_reader.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "scene/params/dial.h"
#include "scene/params/parameter.h"
#include "scene/params/preset_json.h"
#include "scene/params/spelling.h"

namespace storm {
namespace {

constexpr int maxFaultsListed = 40;

std::optional<double> numberFrom(const Json& json) {
    if (json.is_number()) return json.get<double>();
    if (!json.is_string()) return std::nullopt;
    std::string_view text = json.get_ref<const std::string&>();
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    double number = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size()) return std::nullopt;
    return number;
}

std::optional<Curve> curveFrom(const Json& json) {
    if (!json.is_array()) return std::nullopt;
    Curve curve;
    for (const Json& point : json) {
        if (!point.is_array() || point.size() != 2) return std::nullopt;
        const auto in = numberFrom(point[0]);
        const auto out = numberFrom(point[1]);
        if (!in || !out) return std::nullopt;
        curve.points.push_back({*in, *out});
    }
    return curve;
}

std::optional<Value> valueFrom(const Json& json, const ParameterInfo& parameter) {
    const std::string word = json.is_string() ? foldKey(json.get<std::string>()) : json.dump();
    switch (parameter.kind) {
        case Kind::Number:
        case Kind::Whole:
            return numberFrom(json);
        case Kind::Curve:
            return curveFrom(json);
        case Kind::Color:
            return json.is_string() ? Color::fromHex(word) : std::nullopt;
        case Kind::Text:
            if (json.is_string()) return json.get<std::string>();
            break;
        case Kind::Switch:
            if (word == "true" || word == "false") return word == "true";
            break;
        case Kind::Choice:
            if (const auto found = std::ranges::find(parameter.choices, word); found != parameter.choices.end()) {
                return static_cast<double>(found - parameter.choices.begin());
            }
    }
    return std::nullopt;
}

/// The group that `key` names, or an empty name.
std::string_view groupNamed(std::string_view key) {
    const auto found = std::ranges::find(presetParameters(), foldKey(key), &ParameterInfo::group);
    return found == presetParameters().end() ? std::string_view() : found->group;
}

/// Names that format 2 sets aside in the object at `prefix`, and does not use yet.
std::vector<std::string_view> reservedIn(std::string_view prefix) {
    if (prefix.empty()) return {"sound", "animation"};
    return {};
}

class Reader {
public:
    Reader(const JsonDocument& document, Preset start) : document_(document), preset_(std::move(start)) {}

    /// Reads every key over the preset that it started from.
    void read() {
        const Json& root = document_.root;
        if (!root.is_object()) throw PresetError("it is not a preset; a preset is one JSON object, in { }");
        for (const auto& item : root.items()) {
            if (foldKey(item.key()) == "version") readVersion(item.value());
        }
        bool hasScene = false;
        for (const auto& item : root.items()) {
            const std::string key = foldKey(item.key());
            hasScene = hasScene || key == "waves" || key == "seed" || !groupNamed(key).empty();
            if (key == "version" || key == "waves" || !groupNamed(key).empty()) noteGiven(key);
            if (key == "version") continue;
            if (key == "waves") {
                readWaves(item.value());
            } else if (const std::string_view group = groupNamed(key); !group.empty()) {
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

    /// The dial, if the file asks it for a sea.
    [[nodiscard]] std::optional<Beaufort> dialToFollow() const {
        const auto isDialKey = [](const std::string& path) { return path.starts_with("beaufort."); };
        if (given_.contains("waves") || std::ranges::none_of(given_, isDialKey)) return std::nullopt;
        return preset_.beaufort;
    }

    Preset finish() {
        if (preset_.foam.start > preset_.foam.full) {
            fault("foam.start", "is " + exactText(preset_.foam.start) +
                                    "; it must be from -50 up to foam.full, which is " + exactText(preset_.foam.full));
        }
        if (faultCount_ > maxFaultsListed)
            faults_ += "\nand " + std::to_string(faultCount_ - maxFaultsListed) + " more";
        if (faultCount_ > 0) throw PresetError(faults_);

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
        if (version < 1 || version != std::floor(version)) return mustBe("version", json, "1 or 2");
        format_ = static_cast<int>(version);
    }

    void readWaves(const Json& list) {
        if (!list.is_array()) return mustBe("waves", list, "a list of terms, in [ ]");
        if (list.size() > Preset::maxWaves) {
            return fault("waves", "has " + std::to_string(list.size()) + " terms; it may have 0 to 128");
        }
        preset_.waves.assign(list.size(), {});
        for (std::size_t i = 0; i < list.size(); ++i) {
            readObject(list[i], preset_.waves[i], waveParameters(), {}, "waves." + std::to_string(i));
        }
    }

    template <class Owner>
    void readObject(const Json& object, Owner& owner, const std::vector<Parameter<Owner>>& parameters,
                    std::string_view group, const std::string& path) {
        if (!object.is_object()) return mustBe(path, object, "an object, in { }");
        for (const auto& item : object.items()) {
            readKey(item.key(), item.value(), owner, parameters, group, path + ".");
        }
        for (const auto& parameter : parameters) {
            if (parameter.required && !given_.contains(path + "." + std::string(parameter.key))) {
                fault(path + "." + std::string(parameter.key), "is missing; it must be " + parameter.accepted());
            }
        }
    }

    template <class Owner>
    void readKey(const std::string& key, const Json& json, Owner& owner,
                 const std::vector<Parameter<Owner>>& parameters, std::string_view group, const std::string& prefix) {
        const std::string folded = foldKey(key);
        std::vector<std::string_view> known;
        std::vector<std::string_view> newer =
            format_ < Preset::formatVersion ? reservedIn(prefix) : std::vector<std::string_view>();
        if (prefix.empty()) known = {"version", "waves"};
        for (const auto& parameter : parameters) {
            if (prefix.empty() && !parameter.group.empty() && known.back() != parameter.group) {
                known.push_back(parameter.group);
            }
            if (parameter.group != group) continue;
            if (parameter.firstFormat > format_) {
                newer.push_back(parameter.key);
                continue;
            }
            if (foldKey(parameter.key) == folded) {
                noteGiven(prefix + std::string(parameter.key));
                const auto value = valueFrom(json, parameter);
                if (value && parameter.accepts(*value)) return parameter.set(owner, *value);
                return mustBe(prefix + std::string(parameter.key), json, parameter.accepted());
            }
            known.push_back(parameter.key);
        }
        const std::string_view head = groupNamed(key.substr(0, key.find('.')));
        if (const auto meant = nearMiss(key, known)) {
            fault(prefix + excerpt(key), "is not a key; did you mean " + std::string(*meant) + "?");
        } else if (!head.empty()) {
            fault(prefix + excerpt(key),
                  "is out of place; write \"" + std::string(head) + "\": { … } at the top level");
        } else {
            // Under its own name, it would be taken for ours once the file is saved in the present format.
            const bool collides = nearMiss(key, newer).has_value();
            const std::string mark = " (format " + std::to_string(format_) + ")";
            std::string name = collides ? key + mark : key;
            while (collides && document_.lines.contains(foldKey(prefix + name))) name += mark;
            owner.foreign.push_back({std::string(group), name, json.dump()});
        }
    }

    void noteGiven(const std::string& path) {
        if (!given_.insert(path).second) fault(path, "is given twice, in two spellings; keep one");
    }

    void mustBe(const std::string& path, const Json& found, const std::string& accepted) {
        fault(path, "is " + excerpt(found.dump()) + "; it must be " + accepted);
    }

    void fault(const std::string& path, const std::string& cause) {
        if (++faultCount_ > maxFaultsListed) return;
        if (!faults_.empty()) faults_ += '\n';
        if (const auto line = document_.lines.find(foldKey(path)); line != document_.lines.end()) {
            faults_ += "line " + std::to_string(line->second) + ": ";
        }
        faults_ += path + " " + cause;
    }

    const JsonDocument& document_;
    Preset preset_;
    int format_ = Preset::formatVersion;
    std::set<std::string> given_;
    std::string faults_;
    int faultCount_ = 0;
};

}  // namespace

Preset presetFrom(const JsonDocument& document) {
    Reader reader(document, {});
    reader.read();
    const std::optional<Beaufort> dial = reader.dialToFollow();
    if (!dial) return reader.finish();

    // The file's other keys are read again, over what the dial writes.
    Preset dialled = {.waves = {}, .beaufort = *dial, .wind = {.direction = dial->direction}};
    turnDial(dialled, *dial);
    Reader again(document, dialled);
    again.read();
    return again.finish();
}

Preset readPreset(const std::string& text) { return presetFrom(parseJson(text)); }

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
