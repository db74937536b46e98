#include "scene/preset/json/json_values.h"

#include <sstream>

#include "scene/preset/preset_error.h"

namespace storm {
namespace {

constexpr int maxFaultsListed = 40;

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

}  // namespace

std::optional<double> numberFrom(const Json& json) {
    if (json.is_number()) return json.get<double>();
    if (!json.is_string()) return std::nullopt;
    std::istringstream text(json.get_ref<const std::string&>());
    text.imbue(std::locale::classic());
    double number = 0;
    char rest = 0;
    return text >> number && !(text >> rest) ? std::optional(number) : std::nullopt;
}

std::optional<Value> valueFrom(const Json& json, const ParameterInfo& parameter) {
    const std::string word = json.is_string() ? foldKey(json.get<std::string>()) : "";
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
            if (json.is_boolean()) return json.get<bool>();
            if (word == "true" || word == "false") return word == "true";
            break;
        case Kind::Choice:
            if (const auto found = std::ranges::find(parameter.choices, word); found != parameter.choices.end()) {
                return static_cast<double>(found - parameter.choices.begin());
            }
    }
    return std::nullopt;
}

void Faults::add(const std::string& path, const std::string& cause) {
    if (++count_ > maxFaultsListed) return;
    if (!listed_.empty()) listed_ += '\n';
    if (const auto line = document_.lines.find(foldKey(path)); line != document_.lines.end())
        listed_ += "line " + std::to_string(line->second) + ": ";
    listed_ += path + " " + cause;
}

void Faults::mustBe(const std::string& path, const Json& found, const std::string& accepted) {
    add(path, "is " + excerpt(found.dump()) + "; it must be " + accepted);
}

std::optional<Value> Faults::checked(const std::string& path, const Json& json, const ParameterInfo& parameter) {
    if (auto value = valueFrom(json, parameter); value && parameter.accepts(*value)) return value;
    mustBe(path, json, parameter.accepted());
    return std::nullopt;
}

void Faults::refuseIfAny() const {
    if (count_ > maxFaultsListed)
        throw PresetError(listed_ + "\nand " + std::to_string(count_ - maxFaultsListed) + " more");
    if (count_ > 0) throw PresetError(listed_);
}

}  // namespace storm
