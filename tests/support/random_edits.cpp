#include "tests/support/random_edits.h"

#include <numeric>

#include "scene/edit/key_selection.h"
#include "scene/edit/keying.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/dial/followers.h"
#include "scene/preset/drift.h"
#include "tests/support/support.h"

namespace storm::test {
namespace {

template <class List>
const auto& anyOf(const List& list, std::mt19937& random) {
    return list[random() % list.size()];
}

const Preset& anyBuiltIn(std::mt19937& random) {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> presets;
        for (const QString& name : builtInNames()) presets.push_back(loadPreset(name).preset);
        return presets;
    }();
    return anyOf(all, random);
}

/// The dial and what follows it come up far more often than their share.
const Parameter<Preset>& anyParameter(std::mt19937& random) {
    constexpr std::array dial = {"force", "force", "direction", "maturity", "spread", "seed"};
    for (;;) {
        const Parameter<Preset>& parameter = random() % 3 == 0
                                                 ? *findParameter(std::string("beaufort.") + anyOf(dial, random))
                                             : random() % 2 == 0 ? *anyOf(followers(), random).parameter
                                                                 : anyOf(presetParameters(), random);
        if (!parameter.isHidden) return parameter;
    }
}

void editWaves(Preset& preset, std::mt19937& random) {
    const auto number = [&](double low, double high) {
        return rounded(std::uniform_real_distribution(low, high)(random), 100);
    };
    std::vector<Wave>& waves = preset.waves;
    if (waves.empty() || (random() % 8 == 0 && waves.size() < 100))
        return void(std::ranges::copy(swellFrom(number(0, 360)), std::back_inserter(waves)));

    std::vector<std::size_t> terms(waves.size());
    std::iota(terms.begin(), terms.end(), 0);
    const std::size_t one = anyOf(terms, random);
    if (random() % 3 == 0) terms = {one};
    switch (random() % 12) {
        case 0:
            waves[one].amplitude = number(0, 6);
            break;
        case 1:
            setWavelength(waves[one], number(1, 400));
            break;
        case 2:
            setDirection(waves[one], number(0, 360));
            break;
        case 3:
            waves[one].enabled = !waves[one].enabled;
            break;
        case 4:
            waves.erase(waves.begin() + static_cast<std::ptrdiff_t>(one));
            break;
        case 5:
            reshape(preset, terms, &SeaState::height, number(0.01, 16), true);
            break;
        case 6:
            reshape(preset, terms, &SeaState::wavelength, number(20, 400), true);
            break;
        case 7:
            reshape(preset, terms, &SeaState::speed, number(2, 30), true);
            break;
        case 8:
            reshape(preset, terms, &SeaState::direction, number(0, 360), true);
            break;
        case 9:
            reshape(preset, terms, &SeaState::sharpness, number(0, 1), true);
            break;
        case 10:
            handBackTerms(preset, terms);
            break;
        default:
            if (random() % 3 == 0) handBackSea(preset);
    }
}

void editKeys(Preset& preset, std::mt19937& random, double time) {
    const Parameter<Preset>& parameter = anyParameter(random);
    KeySelection some = everythingIn(*preset.animation);
    std::erase_if(some, [&](const auto& /*row*/) { return random() % 3 != 0; });
    switch (random() % 8) {
        case 0:
            return toggleKey(preset, termsPath, time);
        case 1:
            return keyView(preset, randomPreset(random).camera, time);
        case 2:
            return keyPreset(preset, anyBuiltIn(random), time);
        case 3:
            return void(
                insertInto(preset.animation.edit(), {.cues = {{time, static_cast<Cue::Kind>(random() % 4)}}}, 0));
        case 4:
            return removeFrom(preset, some);
        case 5:
            return void(moveIn(preset.animation.edit(), some, time - 10));
        default:
            if (parameter.isKeyable()) toggleKey(preset, parameter.path(), time);
    }
}

}  // namespace

void editAtRandom(Preset& preset, std::mt19937& random, bool keys) {
    const double time = static_cast<double>(random() % 80) / 4;
    const Parameter<Preset>& parameter = anyParameter(random);
    switch (random() % (keys ? 9 : 6)) {
        case 0:
        case 1:
        case 2:
            setAtPlayhead(preset, parameter, randomValue(parameter, random), time, keys && random() % 4 == 0);
            return;
        case 3:
        case 4:
            return editTerms(preset, time, [&](Preset& edited) {
                const Preset before = edited;
                editWaves(edited, random);
                foldRates(before, edited, time);
            });
        case 5:
            return handBack(preset, parameter, time);
        default:
            return editKeys(preset, random, time);
    }
}

Preset randomlyEdited(std::mt19937& random, int edits, bool keys) {
    Preset preset = anyBuiltIn(random);
    if (!keys) preset.animation = {};
    for (int edit = 0; edit < edits; ++edit) editAtRandom(preset, random, keys);
    return preset;
}

}  // namespace storm::test
