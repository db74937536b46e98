#pragma once

#include <limits>
#include <span>
#include <string_view>

namespace storm {

/// The values that a number accepts, and the narrower range that its slider covers.
struct Range {
    double min = 0;
    double max = 1;
    std::string_view unit;
    double sliderMin = min;
    double sliderMax = max;

    [[nodiscard]] constexpr Range slider(double from, double to) const { return {min, max, unit, from, to}; }
    [[nodiscard]] constexpr bool isBounded() const { return max < std::numeric_limits<double>::max(); }
};

constexpr Range between(double min, double max, std::string_view unit = {}) { return {min, max, unit}; }
constexpr Range metres(double min, double max) { return {min, max, "m"}; }
constexpr Range degrees(double min, double max) { return {min, max, "°"}; }
constexpr Range anyNumber(std::string_view unit) {
    return {std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max(), unit};
}
inline constexpr Range unitRange = between(0, 1);
inline constexpr Range bearing = anyNumber("°").slider(0, 360);
inline constexpr Range seeds = between(0, 4294967295.0).slider(0, 100);

/// Everything that is known about a parameter apart from where it is stored.
struct Declaration {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    Range range = {};
    std::span<const std::string_view> choices;
    /// What the editor calls the choices, if not by their names.
    std::span<const std::string_view> choiceLabels;
    /// Bookkeeping, which the editor does not show.
    bool isHidden = false;
    bool required = false;
    /// The format that brought it. In a file of an older one, its name is another tool's.
    int firstFormat = 1;
    /// Whether it makes sense to change it over time.
    bool changesOverTime = true;
};

template <class Owner, class Type>
struct Field {
    Type Owner::*member;
    Declaration declaration;

    [[nodiscard]] constexpr Field hidden() const { return with(&Declaration::isHidden, true); }
    [[nodiscard]] constexpr Field required() const { return with(&Declaration::required, true); }
    [[nodiscard]] constexpr Field unkeyed() const { return with(&Declaration::changesOverTime, false); }
    [[nodiscard]] constexpr Field since(int format) const { return with(&Declaration::firstFormat, format); }
    [[nodiscard]] constexpr Field oneOf(std::span<const std::string_view> names,
                                        std::span<const std::string_view> labels) const {
        return with(&Declaration::choices, names).with(&Declaration::choiceLabels, labels);
    }

private:
    template <class Trait>
    [[nodiscard]] constexpr Field with(Trait Declaration::*trait, Trait value) const {
        Field copy = *this;
        copy.declaration.*trait = value;
        return copy;
    }
};

template <class Owner, class Type>
constexpr Field<Owner, Type> field(Type Owner::*member, std::string_view key, std::string_view label, Range range,
                                   std::string_view help) {
    return {member, {key, label, help, range}};
}

template <class Owner, class Type>
constexpr Field<Owner, Type> field(Type Owner::*member, std::string_view key, std::string_view label,
                                   std::string_view help = {}) {
    return {member, {key, label, help}};
}

}  // namespace storm
