#include "scene/preset/dial/dial.h"

#include <algorithm>
#include <array>

#include "scene/preset/dial/followers.h"
#include "scene/preset/drift.h"
#include "scene/waves/spectrum.h"

namespace storm {
namespace {

constexpr std::array<std::string_view, 2> foamLevels = {"foam.start"_path, "foam.full"_path};

std::size_t followerAt(std::string_view path) { return *followerIndex(*findParameter(path)); }

/// The terms that the dial writes into a preset, by their number.
class OwnTerms {
public:
    explicit OwnTerms(const Preset& preset) : terms_(spectrum(preset.beaufort)) {
        for (Wave& wave : terms_) wave = preset.following.together.of(wave);
    }
    const Wave& operator[](int number) const { return terms_[static_cast<std::size_t>(number - 1)]; }

private:
    std::vector<Wave> terms_;
};

/// Gives a term the dial's numbers. It keeps its lead on the dial's phase, and its angle at `time`.
void rewriteTerm(Wave& wave, const OwnTerms& before, const OwnTerms& after, double time) {
    Wave next = after[wave.dialNumber];
    next.phase = foldedPhase(wave, next.omega, time, next.phase - before[wave.dialNumber].phase);
    next.enabled = wave.enabled;
    next.foreign = std::move(wave.foreign);
    wave = std::move(next);
}

/// Applies a change to one term. One that is exactly the dial's stays so, and gathers no rounding errors.
void changeTerm(Wave& wave, const Together& change, const OwnTerms& before, const OwnTerms& after) {
    if (wave.follows && wave.dialNumber > 0 && haveOneShape(wave, before[wave.dialNumber])) {
        rewriteTerm(wave, before, after, 0);
    } else {
        wave = change.of(wave);
    }
}

bool hasNumberedTerms(const Preset& preset) { return std::ranges::any_of(preset.waves, &Wave::dialNumber); }

void addMissingTerms(Preset& preset, const OwnTerms& own) {
    std::vector<Wave>& waves = preset.waves;
    const bool isFirstSea = !hasNumberedTerms(preset);
    for (int number = 1; number <= dialTerms && waves.size() < maxWaves; ++number) {
        auto isMissing = preset.following.missing[static_cast<std::size_t>(number)];
        if (isMissing && std::ranges::count(waves, number, &Wave::dialNumber) == 0) {
            const auto later = std::ranges::find_if(waves, [&](const Wave& wave) {
                return wave.dialNumber > number || (isFirstSea && wave.dialNumber == 0);
            });
            waves.insert(later, own[number]);
        }
        isMissing = false;
    }
}

void missAllTerms(Preset& preset) { preset.following.missing.set().reset(0); }

void rewriteTerms(Preset& preset, const OwnTerms& before, const OwnTerms& after, double time) {
    if (!hasNumberedTerms(preset)) missAllTerms(preset);
    // Of the terms that follow, one for each number stays. A moment of a keyed sea may hold two.
    std::bitset<dialTerms + 1> taken = 1;
    std::vector<Wave> kept;
    for (Wave& wave : preset.waves) {
        if (wave.follows) {
            if (taken[static_cast<std::size_t>(wave.dialNumber)]) continue;
            taken.set(static_cast<std::size_t>(wave.dialNumber));
            rewriteTerm(wave, before, after, time);
        }
        kept.push_back(std::move(wave));
    }
    preset.waves = std::move(kept);
    addMissingTerms(preset, after);
    preset.following.scaledTo = 0;
}

/// Never quite flat, so that the sea's shape survives force 0.
double handMadeHeight(double force) { return std::max(heightOfForce(force), 1e-3); }

/// At first it gets the force's height. Later it grows in proportion, so that what was done to it meanwhile stays.
void scaleHandMadeSea(Preset& preset, double formerForce) {
    double& scaledTo = preset.following.scaledTo;
    if (scaledTo == 0 && hasNumberedTerms(preset)) scaledTo = handMadeHeight(formerForce);
    if (scaledTo == 0) {
        scaledTo = significantHeight(preset.waves);
        preset.following.together = {};
    }
    const Together growth = {.height = growthOfHandMadeSea(preset, preset.beaufort.force)};
    for (Wave& wave : preset.waves) wave = growth.of(wave);
    scaledTo = tidied(scaledTo * growth.height);
}

void follow(Preset& preset, std::size_t index) {
    const Follower& follower = followers()[index];
    const double value = follower.valueAt(preset.beaufort, preset.following.together);
    if (!preset.following.setByHand[index]) follower.parameter->set(preset, tidied(value));
}

Together changeFor(double SeaState::*figure, double present, double value, bool deepWater) {
    const double ratio = present > 0 && std::isfinite(present) ? value / present : 1;
    if (figure == &SeaState::height) return {.height = ratio};
    if (figure == &SeaState::wavelength) return {.length = ratio, .period = deepWater ? std::sqrt(ratio) : 1};
    if (figure == &SeaState::speed) return {.period = 1 / ratio};
    if (figure == &SeaState::direction) return {.turn = std::fmod(value, 360) - present};
    return {.sharpness = value - present};
}

Together combined(const Together& first, const Together& second, double force) {
    const auto product = [](double a, double b) {
        return std::clamp(tidied(a * b), Together::factors.min, Together::factors.max);
    };
    // What the terms could not take at this force would swallow a part of the new change.
    const double own = sharpnessOfForce(force);
    const double sharpness = second.sharpness == 0 ? first.sharpness : std::clamp(first.sharpness, -own, 1 - own);
    return {product(first.height, second.height), product(first.length, second.length),
            product(first.period, second.period), tidied(std::remainder(first.turn + second.turn, 360)),
            std::clamp(tidied(sharpness + second.sharpness), -1.0, 1.0)};
}

}  // namespace

void turnDial(Preset& preset, const Beaufort& dial, double time) {
    turnDialDirection(preset, dial.direction, time);
    const Preset before = preset;
    preset.beaufort = dial;
    preset.following.isKeyedAsFormat2 = false;

    const bool isFlat = significantHeight(preset.waves) == 0;
    if (std::ranges::any_of(preset.waves, &Wave::follows) || (isFlat && !hasNumberedTerms(preset))) {
        rewriteTerms(preset, OwnTerms(before), OwnTerms(preset), time);
    } else if (!isFlat) {
        scaleHandMadeSea(preset, before.beaufort.force);
    }
    for (std::size_t index = 0; index < followers().size(); ++index) follow(preset, index);
    orderFoamLevels(preset);
    foldDrifts(before, preset, time);
}

void turnDialDirection(Preset& preset, double direction, double time) {
    if (direction == preset.beaufort.direction) return;
    const Preset before = preset;
    preset.beaufort.direction = direction;

    const Together change = {.turn = std::fmod(direction, 360) - std::fmod(before.beaufort.direction, 360)};
    const OwnTerms former(before);
    const OwnTerms own(preset);
    for (Wave& wave : preset.waves) {
        if (turnsWithDial(before, wave)) changeTerm(wave, change, former, own);
    }
    follow(preset, followerAt("wind.direction"_path));
    foldDrifts(before, preset, time);
}

void moveDial(Preset& preset, const Beaufort& dial, double time) {
    turnDialDirection(preset, dial.direction, time);
    // These act only while the preset is played.
    preset.beaufort.drift = dial.drift;
    preset.beaufort.driftMinutes = dial.driftMinutes;
    if (dial != preset.beaufort) turnDial(preset, dial, time);
}

bool followsDial(const Preset& preset, const ParameterInfo& parameter) {
    const std::optional<std::size_t> index = followerIndex(parameter);
    return index && !preset.following.setByHand[*index] && preset.animation->find(parameter.path()) == nullptr;
}

void takeFromDial(Preset& preset, const ParameterInfo& parameter) {
    if (const std::optional<std::size_t> index = followerIndex(parameter)) preset.following.setByHand.set(*index);
}

void handBack(Preset& preset, const ParameterInfo& parameter, double time) {
    const std::optional<std::size_t> index = followerIndex(parameter);
    if (!index) return;
    const Preset before = preset;
    if (preset.animation->find(parameter.path()) != nullptr) preset.animation.edit().removeTrack(parameter.path());
    preset.following.setByHand.reset(*index);
    follow(preset, *index);
    // The other level of the foam may have been giving way to this one.
    if (parameter.group == "foam" && before.foam.start == before.foam.full) {
        for (const std::string_view level : foamLevels) follow(preset, followerAt(level));
    }
    orderFoamLevels(preset);
    foldDrifts(before, preset, time);
}

bool canHandBack(const Preset& preset, const Wave& term) {
    const auto takesItsPlace = [&](const Wave& other) { return other.follows && other.dialNumber == term.dialNumber; };
    return !term.follows && term.dialNumber > 0 && std::ranges::none_of(preset.waves, takesItsPlace);
}

void handBackTerms(Preset& preset, std::span<const std::size_t> terms, double time) {
    const OwnTerms own(preset);
    for (const std::size_t index : terms) {
        if (canHandBack(preset, preset.waves[index])) rewriteTerm(preset.waves[index], own, own, time);
    }
}

void handBackSea(Preset& preset, double time) {
    if (preset.animation->find(termsPath) != nullptr) preset.animation.edit().removeTrack(termsPath);
    if (!hasNumberedTerms(preset)) preset.waves.clear();
    for (Wave& wave : preset.waves) wave.follows = wave.follows || wave.dialNumber > 0;
    preset.following.together = {};
    missAllTerms(preset);
    turnDial(preset, preset.beaufort, time);
}

bool hasHandWork(const Preset& preset) {
    if (preset.following.together != Together() || preset.animation->find(termsPath) != nullptr) return true;
    if (!hasNumberedTerms(preset)) return preset.waves.empty() || !std::ranges::all_of(preset.waves, &Wave::follows);
    std::bitset<dialTerms + 1> accounted = preset.following.missing;
    for (const Wave& wave : preset.waves) {
        if (wave.follows) accounted.set(static_cast<std::size_t>(wave.dialNumber));
    }
    return !accounted.set(0).all();
}

void reshape(Preset& preset, std::span<const std::size_t> terms, double SeaState::*figure, double value,
             bool deepWater) {
    const Together change = changeFor(figure, stateOf(preset.waves, terms).*figure, value, deepWater);
    if (change == Together()) return;
    std::vector<Wave>& waves = preset.waves;
    const auto isChosen = [&](std::size_t index) { return std::ranges::count(terms, index) > 0; };
    // The dial's sea is changed as a whole if none of its terms is left out. Without one, all terms count.
    const bool hasFollowers = std::ranges::any_of(waves, [](const Wave& wave) { return wave.follows && wave.enabled; });
    bool isWhole = true;
    for (std::size_t i = 0; i < waves.size(); ++i)
        isWhole = isWhole && (isChosen(i) || !waves[i].enabled || (hasFollowers && !waves[i].follows));

    const OwnTerms before(preset);
    Together& together = preset.following.together;
    if (isWhole) together = combined(together, change, preset.beaufort.force);
    const OwnTerms after(preset);
    for (std::size_t i = 0; i < waves.size(); ++i) {
        if (isChosen(i) && !isWhole) waves[i].follows = false;
        if (isChosen(i) || (isWhole && waves[i].follows)) changeTerm(waves[i], change, before, after);
    }
    if (!isWhole || change.height == 1) return;

    // The levels that follow keep the foam's cover.
    for (const std::string_view path : foamLevels) {
        const Parameter<Preset>& level = *findParameter(path);
        const double scaled = tidied(std::get<double>(level.get(preset)) * change.height);
        if (followsDial(preset, level)) level.set(preset, std::clamp(scaled, level.range.min, level.range.max));
    }
    orderFoamLevels(preset);
}

void orderFoamLevels(Preset& preset) {
    Foam& foam = preset.foam;
    if (foam.start <= foam.full) return;
    static const std::size_t start = followerAt("foam.start"_path);
    if (preset.following.setByHand[start]) {
        foam.full = foam.start;
    } else {
        foam.start = foam.full;
    }
}

double growthOfHandMadeSea(const Preset& preset, double force) {
    if (significantHeight(preset.waves) == 0) return 1;
    const double scaledTo = preset.following.scaledTo;
    // The dial has never scaled the terms of `classic` that were keyed in format 2.
    if (scaledTo == 0) return heightOfForce(force) / handMadeHeight(preset.beaufort.force);
    return std::min(handMadeHeight(force) / scaledTo,
                    20 / std::ranges::max(preset.waves, {}, &Wave::amplitude).amplitude);
}

bool turnsWithDial(const Preset& preset, const Wave& term) {
    return term.dialNumber > 0 || term.follows || !hasNumberedTerms(preset);
}

}  // namespace storm
