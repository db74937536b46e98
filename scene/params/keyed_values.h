#pragma once

#include "scene/params/keyed_sea.h"
#include "scene/params/parameter.h"

namespace storm {

/// What the keys of a preset make of its parameters over time. A keyed dial moves the sea, the foam and the wind as a
/// hand on it would, and a parameter's own track wins over that.
class KeyedValues {
public:
    explicit KeyedValues(const Preset& preset);

    /// The preset without its animation, which `write` starts from.
    [[nodiscard]] const Preset& still() const { return still_; }
    [[nodiscard]] const Animation& animation() const { return *animation_; }
    /// Sets all that changes, or only what the water and the ship's motion need.
    void write(Preset& now, double time, bool onlyMotion = false) const;
    [[nodiscard]] Preset at(double time) const;

    [[nodiscard]] bool drives(std::string_view path) const { return driverOf(path) != nullptr; }
    /// One number, as a function of time.
    [[nodiscard]] std::function<double(double)> number(std::string_view path) const;
    /// The times of the keys that any of these depend on.
    [[nodiscard]] std::vector<double> knots(std::initializer_list<std::string_view> paths) const;

private:
    struct Driver {
        const Parameter<Preset>* parameter;
        /// Its own, or else the dial's that it follows.
        const Track* track;
        /// For one that follows Force, its value at each whole force; for one that follows From, its lead on it.
        std::vector<double> following = {};
        bool moves = false;
    };
    void followDial();
    [[nodiscard]] const Driver* driverOf(std::string_view path) const;
    [[nodiscard]] double numberOf(const Driver& driver, double time) const;

    Shared<Animation> animation_;
    Preset still_;
    std::vector<Driver> drivers_;
    const Track* terms_;
    const ParameterInfo* force_ = parameterAt("beaufort.force");
    std::optional<KeyedSea> sea_;
};

}  // namespace storm
