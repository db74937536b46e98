#pragma once

#include "scene/animation/keyed_sea.h"
#include "scene/animation/swing.h"
#include "scene/preset/dial/followers.h"
#include "scene/preset/parameter.h"

namespace storm {

/// What the keys of a preset make of its parameters over time. A keyed dial moves the sea, the foam and the wind as a
/// hand on it would. A parameter with a track of its own does not follow it.
class KeyedValues {
public:
    /// The editor works on the values without their swing, which is added only when they are played.
    explicit KeyedValues(const Preset& preset, const std::optional<Swing>& swing = {});

    /// The preset without its animation, which `write` starts from.
    [[nodiscard]] const Preset& unkeyed() const { return unkeyed_; }
    [[nodiscard]] const Animation& animation() const { return *animation_; }
    /// Sets all that changes, or only what the water and the ship's motion need.
    void write(Preset& now, double time, bool onlyMotion = false) const;
    [[nodiscard]] Preset at(double time) const;
    /// The terms at a time, as the Waves panel lists them.
    [[nodiscard]] std::vector<Wave> termsAt(double time) const;
    /// Whether the keys change more of the dial than its direction.
    [[nodiscard]] bool turnsDial() const { return turnsDial_; }
    /// Whether a parameter changes over time, by its own keys or with the dial's.

    [[nodiscard]] bool drives(std::string_view path) const { return driverOf(path) != nullptr; }
    /// One number, as a function of time.
    [[nodiscard]] std::function<double(double)> number(std::string_view path) const;
    /// The times of the keys that any of these depend on.
    [[nodiscard]] std::vector<double> knots(std::initializer_list<std::string_view> paths) const;

    /// If the swing moves any of these, the period with which they repeat after their last knot. Otherwise 0.
    [[nodiscard]] double periodOf(std::initializer_list<std::string_view> paths) const;

private:
    struct Driver {
        const Parameter<Preset>* parameter;
        /// Its own, or else the dial's that it follows.
        const Track* track;
        const Follower* follower = nullptr;
        bool moves = false;
        bool swings = false;
    };
    void followDial(const Beaufort& first);
    [[nodiscard]] bool swings(const Track& track) const;
    [[nodiscard]] double swungNumber(const Driver& driver, const ParameterInfo& parameter, double time) const;
    void addFollowers();
    [[nodiscard]] const Driver* driverOf(std::string_view path) const;
    [[nodiscard]] double numberOf(const Driver& driver, double time) const;

    std::optional<Swing> swing_;
    CopyOnWrite<Animation> animation_;
    Preset unkeyed_;
    std::vector<Driver> drivers_;
    const Track* terms_ = nullptr;
    const ParameterInfo* force_ = findParameter("beaufort.force"_path);
    const ParameterInfo* direction_ = findParameter("beaufort.direction"_path);
    bool turnsDial_ = false;
    /// See `Following::isKeyedAsFormat2`: the preset as it was saved.
    std::optional<Preset> unturned_;
    std::optional<KeyedSea> sea_;
};

}  // namespace storm
