#pragma once

#include <functional>
#include <variant>

#include "scene/preset/preset.h"

namespace storm {

enum class Kind { Number, Whole, Choice, Switch, Text, Color, Curve };

/// A declared field as files and panels meet it, with its C++ type erased.
struct ParameterInfo : Declaration {
    Kind kind = Kind::Number;
    std::string_view group = {};
    std::string_view groupLabel = {};

    /// Such as "foam.start".
    [[nodiscard]] std::string path() const;
    /// Completes "It must be ...".
    [[nodiscard]] std::string accepted() const;
    [[nodiscard]] bool accepts(const Value& value) const;
    [[nodiscard]] bool isKeyable() const {
        return changesOverTime && kind != Kind::Text && prominence != Prominence::Hidden;
    }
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
const Parameter<Preset>* parameterAt(std::string_view path);

}  // namespace storm
