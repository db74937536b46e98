#include "scene/play/live_values.h"

#include "scene/animation/interpolation.h"
#include "scene/edit/keying.h"
#include "scene/preset/drift.h"
#include "scene/preset/term_shape.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <glm/gtx/component_wise.hpp>

namespace storm {
namespace {

const Parameter<Wave>* findTermParameter(std::string_view key) {
    const auto raw = std::ranges::find(waveParameters(), key, &ParameterInfo::key);
    return raw != waveParameters().end() ? &*raw : findTermShapeParameter(key);
}

/// The size of a change, as a signed fraction of the parameter's slider.
double stepBetween(const Value& from, const Value& to, const ParameterInfo& parameter) {
    if (parameter.kind == Kind::Switch)
        return static_cast<double>(std::get<bool>(to)) - static_cast<double>(std::get<bool>(from));
    if (parameter.kind == Kind::Color) {
        const glm::vec3 change = sqrt(std::get<Color>(to).linear()) - sqrt(std::get<Color>(from).linear());
        return std::copysign(compMax(abs(change)), compAdd(change));
    }
    const double change = std::get<double>(to) - std::get<double>(from);
    // Any other choice, or any other seed, is another picture.
    if (parameter.kind == Kind::Choice || parameter.key == "seed") return glm::sign(change);
    return (parameter.isBearing() ? std::remainder(change, 360) : change) /
           (parameter.range.sliderMax - parameter.range.sliderMin);
}

void dropKeysUnder(Preset& preset, const LiveTarget& target) {
    const bool shapesSea = target.ofPreset == nullptr || target.parameter().group == "beaufort";
    for (const std::string& path :
         {target.ofPreset != nullptr ? target.ofPreset->path() : "", std::string(shapesSea ? termsPath : "")}) {
        if (preset.animation->find(path) != nullptr) preset.animation.edit().removeTrack(path);
    }
}

}  // namespace

std::optional<LiveTarget> LiveTarget::find(std::string_view path) {
    LiveTarget target = {findParameter(path)};
    if (constexpr std::string_view prefix = "waves."; path.starts_with(prefix)) {
        const char* end = path.data() + path.size();
        const auto [rest, error] = std::from_chars(path.data() + prefix.size(), end, target.term);
        if (error == std::errc() && rest != end && *rest == '.') target.ofTerm = findTermParameter({rest + 1, end});
    }
    if (target.ofPreset == nullptr && target.ofTerm == nullptr) return std::nullopt;
    const ParameterInfo& parameter = target.parameter();
    if (parameter.isHidden || parameter.kind == Kind::Text || parameter.kind == Kind::Curve) return std::nullopt;
    return target;
}

const ParameterInfo& LiveTarget::parameter() const {
    if (ofPreset != nullptr) return *ofPreset;
    return *ofTerm;
}

std::optional<Value> LiveTarget::valueIn(const Preset& preset) const {
    if (ofPreset != nullptr) return ofPreset->get(preset);
    return term < preset.waves.size() ? std::optional(ofTerm->get(preset.waves[term])) : std::nullopt;
}

void LiveTarget::set(Preset& preset, const Value& value, double time) const {
    if (ofPreset != nullptr) {
        setAtPlayhead(preset, *ofPreset, value, time, false);
        return;
    }
    editTerms(preset, time, [&](Preset& listed) {
        if (term >= listed.waves.size()) return;
        const Preset before = listed;
        ofTerm->set(listed.waves[term], value);
        foldRates(before, listed, time);
    });
}

void LiveValues::set(const LiveTarget& target, const Value& present, const Value& value, double seconds) {
    auto held = std::ranges::find(held_, target, &Held::target);
    if (held == held_.end())
        held = held_.insert(target.parameter().group == "beaufort" ? held_.begin() : held_.end(),
                            {.target = target, .shown = present});
    held->fade.keys = {{realTime_ + seconds, value}};
    if (seconds > 0) held->fade.keys.insert(held->fade.keys.begin(), {realTime_, held->shown, Ease::Linear});
}

bool LiveValues::release(const std::optional<LiveTarget>& target) {
    return std::erase_if(held_, [&](const Held& held) { return !target || held.target == *target; }) > 0;
}

bool LiveValues::holds(const LiveTarget& target) const { return std::ranges::count(held_, target, &Held::target) > 0; }

bool LiveValues::isMoving() const {
    return std::ranges::any_of(
        held_, [](const Held& held) { return !held.isApplied || held.shown != held.fade.keys.back().value; });
}

bool LiveValues::admits(Held& held, double step, FlickerGuard& guard) {
    constexpr double visible = 0.01;
    constexpr double sudden = 0.04;
    constexpr double jump = 0.1;
    if (held.target.parameter().group == "sound") return true;
    const double retreat = std::max(held.retreat - step * held.heading, 0.0);
    const bool turnsBack = retreat > visible;
    const bool isStep = turnsBack || std::abs(step) > sudden + 2 * std::abs(held.lastStep);
    if (isStep && !guard.admits(retreat > jump ? FlickerGuard::Step::Jump : FlickerGuard::Step::Small)) return false;
    if (turnsBack || held.heading == 0) held.heading = glm::sign(step);
    held.retreat = turnsBack ? 0 : retreat;
    return true;
}

bool LiveValues::advance(Preset& preset, double elapsed, double time, FlickerGuard& guard) {
    realTime_ += elapsed;
    bool hasChanged = false;
    for (Held& held : held_) {
        const ParameterInfo& parameter = held.target.parameter();
        const Value wanted = valueAt(held.fade, parameter, realTime_);
        const double step = stepBetween(held.shown, wanted, parameter);
        const bool moves = (wanted != held.shown || !held.isApplied) && admits(held, step, guard);
        held.lastStep = moves ? step : 0;
        if (!moves) continue;
        held.shown = wanted;
        held.isApplied = hasChanged = true;
        dropKeysUnder(preset, held.target);
        held.target.set(preset, wanted, time);
    }
    return hasChanged;
}

Preset LiveValues::over(Preset base, double time) const {
    for (const Held& held : held_) dropKeysUnder(base, held.target);
    keepIn(base, time);
    return base;
}

void LiveValues::keepIn(Preset& preset, double time) const {
    for (const Held& held : held_) held.target.set(preset, held.shown, time);
}

}  // namespace storm
