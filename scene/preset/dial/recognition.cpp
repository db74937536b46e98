#include "scene/preset/dial/recognition.h"

#include <algorithm>
#include <set>

#include "scene/preset/dial/followers.h"
#include "scene/waves/spectrum.h"

namespace storm {

namespace {

const Wave& counterpart(const Wave& wave, const std::vector<Wave>& written) {
    return written[static_cast<std::size_t>(wave.dialNumber - 1)];
}

/// What most of the numbered terms have in common, against those that the dial wrote.
Together sharedChange(std::span<const Wave> waves, const std::vector<Wave>& written) {
    const auto median = [&](double neutral, const Range& range, auto departure) {
        std::vector<double> found;
        for (const Wave& wave : waves) {
            if (wave.dialNumber == 0) continue;
            const double value = departure(wave, counterpart(wave, written));
            if (value >= range.min && value <= range.max) found.push_back(value);
        }
        std::ranges::sort(found);
        const double middle = found.empty() ? neutral : found[found.size() / 2];
        return std::abs(middle - neutral) < 1e-4 ? neutral : tidied(middle);
    };
    using Term = const Wave&;
    const auto sharpening = [&](bool inTail) {
        return median(0, between(-1, 1),
                      [=](Term now, Term was) { return isInTail(was) == inTail ? now.sharpness - was.sharpness : 2; });
    };
    return {
        median(1, Together::factors, [](Term now, Term was) { return now.amplitude / was.amplitude; }),
        median(1, Together::factors, [](Term now, Term was) { return wavelengthOf(now) / wavelengthOf(was); }),
        median(1, Together::factors, [](Term now, Term was) { return periodOf(now) / periodOf(was); }),
        median(0, bearing, [](Term now, Term was) { return std::remainder(directionOf(now) - directionOf(was), 360); }),
        // The tail has no sharpness to lose, and the other terms may have none to gain.
        sharpening(true) > 0 ? sharpening(true) : sharpening(false)};
}

/// Whether its numbered terms were written before the dial had a tail, and have not just lost it.
bool isFromBeforeTails(const Preset& preset) {
    if (std::ranges::none_of(preset.waves, &Wave::dialNumber) || std::ranges::any_of(preset.waves, isInTail))
        return false;
    const std::vector<Wave> present = spectrum(preset.beaufort);
    const std::vector<Wave> former = spectrum(preset.beaufort, false);
    // In a calm, the tail takes too little from the other terms to show in them.
    const auto isPresent = [&](const Wave& wave) {
        return wave.dialNumber > 0 && wave.amplitude == counterpart(wave, present).amplitude &&
               wave.amplitude != counterpart(wave, former).amplitude;
    };
    return preset.water.chop == 0 && std::ranges::none_of(preset.waves, isPresent);
}

void recogniseClassicTerms(Preset& preset) {
    const Together turned = {.turn = std::fmod(preset.beaufort.direction, 360) - Beaufort().direction};
    for (Wave& wave : preset.waves) {
        wave.follows = std::ranges::any_of(classicTerms(), [&](const Wave& original) {
            return haveOneShape(wave, original) || haveOneShape(wave, turned.of(original));
        });
    }
}

}  // namespace

void recogniseTerms(Preset& preset) {
    if (std::ranges::none_of(preset.waves, &Wave::dialNumber)) return recogniseClassicTerms(preset);

    const bool lacksTail = isFromBeforeTails(preset);
    const std::vector<Wave> written = spectrum(preset.beaufort, !lacksTail);
    const Together shared = sharedChange(preset.waves, written);
    std::set<int> taken;
    for (Wave& wave : preset.waves) {
        wave.follows = wave.dialNumber > 0 && haveOneShape(wave, shared.of(counterpart(wave, written))) &&
                       taken.insert(wave.dialNumber).second;
    }
    if (taken.empty()) {
        // They are not from this setting of the dial, so its force says nothing about their height.
        preset.following.scaledTo = significantHeight(preset.waves);
        return;
    }
    preset.following.together = shared;
    for (std::size_t term = spectrumTerms + 1; lacksTail && term <= dialTerms; ++term)
        preset.following.missing.set(term);
}

void recogniseValues(Preset& preset) {
    const Preset defaults;
    Following& following = preset.following;
    for (std::size_t index = 0; const Follower& follower : followers()) {
        const double value = std::get<double>(follower.parameter->get(preset));
        const double own = follower.valueAt(preset.beaufort, following.together);
        following.setByHand[index++] =
            Value(value) != follower.parameter->get(defaults) && std::abs(value - own) > 1e-5;
    }
    if (!preset.animation->keysAny("beaufort.")) return;

    // A keyed sea keeps its heights. Format 2 gave it the dial's chop only if it gave it new terms too.
    const auto isClassic = [](const Wave& wave) { return wave.follows && wave.dialNumber == 0; };
    following.isKeyedAsFormat2 = following.missing.any() || std::ranges::any_of(preset.waves, isClassic);
    const std::size_t chopIndex = *followerIndex(*findParameter("water.chop"_path));
    if (!following.isKeyedAsFormat2 && preset.water.chop == 0 && preset.beaufort.force > 0)
        following.setByHand.set(chopIndex);
}

}  // namespace storm
