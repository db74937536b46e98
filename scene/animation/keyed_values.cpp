#include "scene/animation/keyed_values.h"

#include <cmath>

#include "scene/animation/interpolation.h"
#include "scene/preset/dial/dial.h"

namespace storm {

KeyedValues::KeyedValues(const Preset& preset, const std::optional<Swing>& swing)
    : swing_(swing), animation_(preset.animation), unkeyed_(preset) {
    unkeyed_.animation = {};
    for (const std::string_view path : Swing::paths) {
        if (swing_ && animation_->find(path) == nullptr)
            animation_.edit().tracks.push_back({std::string(path), {{0, findParameter(path)->get(preset)}}});
    }
    // A track that never changes is only a value, so that it takes the same path as one without keys.
    Preset first = unkeyed_;
    for (const Track& track : animation_->tracks) {
        const Parameter<Preset>* parameter = findParameter(track.path);
        if (parameter == nullptr) continue;
        parameter->set(first, track.keys.front().value);
        if (!track.isConstant() || swings(track)) drivers_.push_back({parameter, &track});
    }
    const bool movesDial = first.beaufort != unkeyed_.beaufort || drives("beaufort.force"_path) ||
                           drives("beaufort.direction"_path) || drives("beaufort.maturity"_path) ||
                           drives("beaufort.spread"_path);
    for (const Track& track : animation_->tracks) {
        const Parameter<Preset>* parameter = findParameter(track.path);
        if (parameter == nullptr || parameter->group == "beaufort") continue;
        if (movesDial || !track.isConstant() || parameter->get(first) != parameter->get(unkeyed_))
            takeFromDial(unkeyed_, *parameter);
        if (track.isConstant()) parameter->set(unkeyed_, parameter->get(first));
    }
    if (movesDial) followDial(first.beaufort);
    orderFoamLevels(unkeyed_);

    if (const Track* terms = animation_->find(termsPath); terms != nullptr && !terms->isConstant()) {
        terms_ = terms;
    } else if (terms != nullptr && !isSameSea(std::get<std::vector<Wave>>(terms->keys.front().value), unkeyed_.waves)) {
        writeKeyedTerms(unkeyed_.waves, *terms, 0);
    }
    for (Driver& driver : drivers_) {
        const std::string_view group = driver.parameter->group;
        driver.swings = swings(*driver.track);
        driver.moves = group == "beaufort" || group == "ship" || group == "wind" || driver.parameter->key == "chop" ||
                       driver.parameter->path() == "camera.azimuth"_path;
    }
}

bool KeyedValues::swings(const Track& track) const {
    return swing_ && std::ranges::count(Swing::paths, track.path) > 0;
}

double KeyedValues::swungNumber(const Driver& driver, const ParameterInfo& parameter, double time) const {
    const double number = numberAt(*driver.track, parameter, time);
    return driver.swings && swing_ ? swing_->applied(parameter, number, time) : number;
}

void KeyedValues::followDial(const Beaufort& first) {
    Preset widest = {.beaufort = first};
    bool changesSpectrum = false;
    for (const Driver& driver : drivers_) {
        if (driver.parameter->group != "beaufort" || driver.parameter == direction_) continue;
        const auto numberIn = [](const Key& key) { return std::get<double>(key.value); };
        driver.parameter->set(widest, std::ranges::max(driver.track->keys, {}, numberIn).value);
        changesSpectrum = true;
    }
    if (swing_) widest.beaufort.force = std::min(widest.beaufort.force + first.drift, force_->range.max);
    // The sea is taken where it is highest, since a calm could not be scaled up again.
    Beaufort dial = first;
    dial.force = widest.beaufort.force;
    Beaufort ownForce = dial;
    ownForce.force = std::floor(unkeyed_.beaufort.force);
    if (unkeyed_.following.isKeyedAsFormat2 && ownForce == unkeyed_.beaufort) unturned_ = unkeyed_;

    const bool keepsTerms = unkeyed_.following.isKeyedAsFormat2 && dial == unkeyed_.beaufort &&
                            std::ranges::none_of(unkeyed_.waves, &Wave::dialNumber);
    turnDialDirection(unkeyed_, dial.direction);
    turnsDial_ = (changesSpectrum || dial != unkeyed_.beaufort) && !keepsTerms;
    if (turnsDial_) turnDial(unkeyed_, dial);
    if (animation_->find(termsPath) == nullptr && (changesSpectrum || drives("beaufort.direction"_path)))
        sea_.emplace(unkeyed_, changesSpectrum ? std::optional(widest.beaufort) : std::nullopt);
    addFollowers();
}

void KeyedValues::addFollowers() {
    for (const Follower& follower : followers()) {
        const Driver* leader =
            driverOf(follower.parameter->isBearing() ? "beaufort.direction"_path : "beaufort.force"_path);
        const bool varies = follower.parameter->isBearing() ||
                            follower.valueAt({.force = 0}, {}) != follower.valueAt({.force = 12}, {});
        if (leader != nullptr && varies && followsDial(unkeyed_, *follower.parameter))
            drivers_.push_back({follower.parameter, leader->track, &follower});
    }
}

const KeyedValues::Driver* KeyedValues::driverOf(std::string_view path) const {
    const auto found = std::ranges::find(drivers_, findParameter(path), &Driver::parameter);
    return found == drivers_.end() ? nullptr : &*found;
}

double KeyedValues::numberOf(const Driver& driver, double time) const {
    if (driver.parameter->kind == Kind::Choice)
        return std::get<double>(valueAt(*driver.track, *driver.parameter, time));
    if (driver.follower == nullptr) return swungNumber(driver, *driver.parameter, time);

    const auto valueOf = [&](const Beaufort& dial) {
        return driver.follower->valueAt(dial, unkeyed_.following.together);
    };
    if (driver.parameter->isBearing()) return valueOf({.direction = numberAt(*driver.track, *direction_, time)});
    const double force = swungNumber(driver, *force_, time);
    if (!unturned_) return valueOf({.force = force});
    const double saved = std::get<double>(driver.parameter->get(*unturned_)) - valueOf(unturned_->beaufort);
    const double nearness = std::max(1 - std::abs(force - unturned_->beaufort.force), 0.0);
    return std::clamp(valueOf({.force = force}) + nearness * saved, driver.parameter->range.min,
                      driver.parameter->range.max);
}

void KeyedValues::write(Preset& now, double time, bool onlyMotion) const {
    if (drivers_.empty() && terms_ == nullptr) return;
    now.foam.start = unkeyed_.foam.start;
    now.foam.full = unkeyed_.foam.full;
    for (const Driver& driver : drivers_) {
        if (onlyMotion && !driver.moves) continue;
        driver.parameter->set(now, driver.follower == nullptr && !driver.swings
                                       ? valueAt(*driver.track, *driver.parameter, time)
                                       : numberOf(driver, time));
    }
    orderFoamLevels(now);
    if (terms_ != nullptr) writeKeyedTerms(now.waves, *terms_, time);
    if (sea_) sea_->write(now.waves, now.beaufort);
}

Preset KeyedValues::at(double time) const {
    Preset now = unkeyed_;
    write(now, time);
    fitTerms(now.waves);
    return now;
}

std::vector<Wave> KeyedValues::termsAt(double time) const {
    const Preset now = at(time);
    return sea_ ? sea_->terms(now.beaufort) : now.waves;
}

std::function<double(double)> KeyedValues::number(std::string_view path) const {
    if (const Driver* driver = driverOf(path)) return [this, driver](double time) { return numberOf(*driver, time); };
    return [value = std::get<double>(findParameter(path)->get(unkeyed_))](double) { return value; };
}

std::vector<double> KeyedValues::knots(std::initializer_list<std::string_view> paths) const {
    std::vector<double> times;
    for (const std::string_view path : paths) {
        if (const Driver* driver = driverOf(path))
            std::ranges::transform(driver->track->keys, std::back_inserter(times), &Key::time);
    }
    if (swing_ && periodOf(paths) > 0) std::ranges::copy(swing_->knots(), std::back_inserter(times));
    return times;
}

double KeyedValues::periodOf(std::initializer_list<std::string_view> paths) const {
    const auto isSwung = [&](std::string_view path) { return drives(path) && driverOf(path)->swings; };
    return swing_ && std::ranges::any_of(paths, isSwung) ? swing_->period() : 0;
}

}  // namespace storm
