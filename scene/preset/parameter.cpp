#include "scene/preset/parameter.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "scene/base/number_text.h"

namespace storm {
namespace {

template <class Type>
constexpr Kind kindOf() {
    if (std::is_same_v<Type, bool>) return Kind::Switch;
    if (std::is_same_v<Type, std::string>) return Kind::Text;
    if (std::is_same_v<Type, Color>) return Kind::Color;
    if (std::is_same_v<Type, Curve>) return Kind::Curve;
    if (std::is_enum_v<Type>) return Kind::Choice;
    return std::is_integral_v<Type> ? Kind::Whole : Kind::Number;
}

/// `reach` leads from the owner, const or not, to the struct that holds the field.
template <class Owner, class Holder, class Type, class Reach>
Parameter<Owner> erase(const Field<Holder, Type>& field, const Declaration& group, Reach reach) {
    using Stored = std::conditional_t<kindOf<Type>() <= Kind::Choice, double, Type>;
    const auto member = field.member;
    return {
        {field.declaration, kindOf<Type>(), group.key, group.label},
        [=](const Owner& owner) -> Value { return static_cast<Stored>(reach(owner).*member); },
        [=](Owner& owner, const Value& value) { reach(owner).*member = static_cast<Type>(std::get<Stored>(value)); }};
}

template <class Holder, class Owner, class Reach>
void appendFields(std::vector<Parameter<Owner>>& list, const Declaration& group, Reach reach) {
    std::apply([&](const auto&... fields) { (list.push_back(erase<Owner>(fields, group, reach)), ...); },
               Holder::fields());
}

template <class Group>
void appendGroup(std::vector<Parameter<Preset>>& list, const Field<Preset, Group>& group) {
    appendFields<Group>(list, group.declaration, std::mem_fn(group.member));
}

bool isValid(const Curve& curve) {
    const auto& points = curve.points;
    const auto inSquare = [](const Curve::Point& p) { return p.in >= 0 && p.in <= 1 && p.out >= 0 && p.out <= 1; };
    return points.size() >= Curve::minPoints && points.size() <= Curve::maxPoints &&
           std::ranges::all_of(points, inSquare) &&
           std::ranges::adjacent_find(points, std::greater_equal(), &Curve::Point::in) == points.end();
}

}  // namespace

std::string ParameterInfo::path() const {
    return group.empty() ? std::string(key) : std::string(group) + "." + std::string(key);
}

std::string ParameterInfo::accepted() const {
    const std::string bounds = range.isBounded() ? " from " + exactText(range.min) + " to " + exactText(range.max) : "";
    std::string names;
    for (const std::string_view choice : choices) names += (names.empty() ? "" : ", ") + std::string(choice);
    switch (kind) {
        case Kind::Number:
            return "a number" + bounds;
        case Kind::Whole:
            return "a whole number" + bounds;
        case Kind::Choice:
            return "one of " + names;
        case Kind::Switch:
            return "true or false";
        case Kind::Text:
            return "text";
        case Kind::Color:
            return "a colour such as \"#1a4d5c\"";
        case Kind::Curve:
            break;
    }
    return "2 to 16 points [in, out] within 0 to 1, with in rising";
}

bool ParameterInfo::accepts(const Value& value) const {
    if (kind == Kind::Curve) return isValid(std::get<Curve>(value));
    if (kind != Kind::Number && kind != Kind::Whole) return true;
    const double number = std::get<double>(value);
    return number >= range.min && number <= range.max && (kind == Kind::Number || number == std::floor(number));
}

const std::vector<Parameter<Preset>>& presetParameters() {
    static const auto parameters = [] {
        std::vector<Parameter<Preset>> list;
        appendFields<Preset>(list, {}, std::identity());
        std::apply([&](const auto&... groups) { (appendGroup(list, groups), ...); }, Preset::groups());
        return list;
    }();
    return parameters;
}

const std::vector<Parameter<Wave>>& waveParameters() {
    static const auto parameters = [] {
        std::vector<Parameter<Wave>> list;
        appendFields<Wave>(list, {}, std::identity());
        return list;
    }();
    return parameters;
}

const Parameter<Preset>* findParameter(std::string_view path) {
    static const auto byPath = [] {
        std::map<std::string, const Parameter<Preset>*, std::less<>> map;
        for (const auto& parameter : presetParameters()) map[parameter.path()] = &parameter;
        return map;
    }();
    const auto found = byPath.find(path);
    return found == byPath.end() ? nullptr : found->second;
}

}  // namespace storm
