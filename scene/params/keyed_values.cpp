#include "scene/params/keyed_values.h"

#include <cmath>

#include "scene/params/dial.h"
#include "scene/params/interpolation.h"

namespace storm {
namespace {

constexpr int strongestForce = 12;

bool varies(const Track* track) {
    return track != nullptr &&
           std::ranges::any_of(track->keys, [&](const Key& key) { return key.value != track->keys.front().value; });
}

}  // namespace

KeyedValues::KeyedValues(const Preset& preset)
    : animation_(preset.animation), still_(preset), terms_(animation_->find(termsPath)) {
    still_.animation = {};
    for (const Track& track : animation_->tracks) {
        if (&track != terms_) drivers_.push_back({parameterAt(track.path), &track});
    }
    if (animation_->keysAny("beaufort.")) followDial();
    for (Driver& driver : drivers_) {
        const std::string_view group = driver.parameter->group;
        driver.moves = group == "beaufort" || group == "ship" || group == "wind" || driver.parameter->key == "chop" ||
                       driver.parameter->path() == "camera.azimuth";
    }
}

void KeyedValues::followDial() {
    const Track* force = animation_->find("beaufort.force");
    const Track* direction = animation_->find("beaufort.direction");
    Preset first = still_;
    Preset widest = still_;
    bool changesSpectrum = false;
    for (const Driver& driver : drivers_) {
        if (driver.parameter->group != "beaufort") continue;
        const std::vector<Key>& keys = driver.track->keys;
        driver.parameter->set(first, keys.front().value);
        const auto numberIn = [](const Key& key) { return std::get<double>(key.value); };
        driver.parameter->set(
            widest, driver.track == direction ? keys.front().value : std::ranges::max(keys, {}, numberIn).value);
        changesSpectrum = changesSpectrum || (driver.track != direction && varies(driver.track));
    }
    // The sea is taken where it is highest, since a calm cannot show what was done to it by hand.
    first.beaufort.force = widest.beaufort.force;
    const auto dialled = [from = still_](const Beaufort& dial) {
        Preset preset = from;
        if (dial != from.beaufort) turnDial(preset, dial);
        return preset;
    };
    still_ = dialled(first.beaufort);
    if (terms_ == nullptr && (changesSpectrum || varies(direction)))
        sea_.emplace(still_, changesSpectrum ? std::optional(widest.beaufort) : std::nullopt);

    if (varies(direction) && driverOf("wind.direction") == nullptr)
        drivers_.push_back({parameterAt("wind.direction"),
                            direction,
                            {std::fmod(still_.wind.direction, 360) - std::fmod(still_.beaufort.direction, 360)}});
    std::vector<Preset> byForce;
    for (int whole = 0; varies(force) && whole <= strongestForce; ++whole) {
        first.beaufort.force = whole;
        byForce.push_back(dialled(first.beaufort));
    }
    for (const auto& parameter : presetParameters()) {
        if (byForce.empty() || parameter.kind != Kind::Number || !parameter.isKeyable() ||
            parameter.get(byForce.front()) == parameter.get(byForce.back()) || driverOf(parameter.path()) != nullptr)
            continue;
        drivers_.push_back({&parameter, force});
        for (const Preset& preset : byForce)
            drivers_.back().following.push_back(std::get<double>(parameter.get(preset)));
    }
}

const KeyedValues::Driver* KeyedValues::driverOf(std::string_view path) const {
    const auto found = std::ranges::find(drivers_, parameterAt(path), &Driver::parameter);
    return found == drivers_.end() ? nullptr : &*found;
}

double KeyedValues::numberOf(const Driver& driver, double time) const {
    if (driver.parameter->kind == Kind::Choice)
        return std::get<double>(valueAt(*driver.track, *driver.parameter, time));
    const std::vector<double>& table = driver.following;
    if (table.size() <= 1)
        return numberAt(*driver.track, *driver.parameter, time) + (table.empty() ? 0 : table.front());
    const double force = numberAt(*driver.track, *force_, time);
    const std::size_t below = std::min(static_cast<std::size_t>(force), table.size() - 2);
    return std::lerp(table[below], table[below + 1], force - static_cast<double>(below));
}

void KeyedValues::write(Preset& now, double time, bool onlyMotion) const {
    if (drivers_.empty() && terms_ == nullptr) return;
    now.foam.full = still_.foam.full;
    for (const Driver& driver : drivers_) {
        if (onlyMotion && !driver.moves) continue;
        driver.parameter->set(
            now, driver.following.empty() ? valueAt(*driver.track, *driver.parameter, time) : numberOf(driver, time));
    }
    now.foam.full = std::max(now.foam.full, now.foam.start);
    if (terms_ != nullptr) writeKeyedTerms(now.waves, *terms_, time);
    if (sea_) sea_->write(now.waves, now.beaufort);
}

Preset KeyedValues::at(double time) const {
    Preset now = still_;
    write(now, time);
    fitTerms(now.waves);
    return now;
}

std::function<double(double)> KeyedValues::number(std::string_view path) const {
    if (const Driver* driver = driverOf(path)) return [this, driver](double time) { return numberOf(*driver, time); };
    return [value = std::get<double>(parameterAt(path)->get(still_))](double) { return value; };
}

std::vector<double> KeyedValues::knots(std::initializer_list<std::string_view> paths) const {
    std::vector<double> times;
    for (const std::string_view path : paths) {
        if (const Driver* driver = driverOf(path))
            std::ranges::transform(driver->track->keys, std::back_inserter(times), &Key::time);
    }
    return times;
}

}  // namespace storm
