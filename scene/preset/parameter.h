#pragma once

#include <functional>
#include <stdexcept>
#include <variant>

#include "scene/preset/preset.h"

namespace storm {

enum class Kind { Number, Whole, Choice, Switch, Text, Color, Curve };

/// A declared field as files and panels meet it, with its C++ type erased.
struct ParameterInfo : Declaration {
    Kind kind = Kind::Number;
    std::string_view group;
    std::string_view groupLabel;

    /// Such as "foam.start".
    [[nodiscard]] std::string path() const;
    /// Completes "It must be ...".
    [[nodiscard]] std::string accepted() const;
    [[nodiscard]] bool accepts(const Value& value) const;
    [[nodiscard]] bool isKeyable() const { return changesOverTime && kind != Kind::Text && !isHidden; }
    [[nodiscard]] bool isBearing() const { return range.unit == bearing.unit && !range.isBounded(); }
};

template <class Owner>
struct Parameter : ParameterInfo {
    std::function<Value(const Owner&)> get;
    std::function<void(Owner&, const Value&)> set;
};

/// In the order of the file.
const std::vector<Parameter<Preset>>& presetParameters();
const std::vector<Parameter<Wave>>& waveParameters();
/// The one of `presetParameters` with exactly this path, or null.
const Parameter<Preset>* findParameter(std::string_view path);

/// Whether a parameter of the preset has exactly this path, such as "foam.start".
constexpr bool isDeclared(std::string_view path) {
    const std::size_t dot = path.find('.');
    const auto holds = [&]<class Group>(const Field<Preset, Group>& group) {
        const auto hasKey = [&](const auto&... fields) {
            return ((fields.declaration.key == path.substr(dot + 1)) || ...);
        };
        return group.declaration.key == path.substr(0, dot) && std::apply(hasKey, Group::fields());
    };
    return std::apply([&](const auto&... groups) { return (holds(groups) || ...); }, Preset::groups());
}

/// The path of a parameter, as in "foam.start"_path. A slip in it does not compile.
consteval std::string_view operator""_path(const char* text, std::size_t length) {
    if (!isDeclared({text, length})) throw std::invalid_argument("no parameter has this path");
    return {text, length};
}

}  // namespace storm
