#include "scene/params/dial.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "scene/params/beaufort.h"
#include "scene/params/motion.h"
#include "scene/params/parameter.h"
#include "scene/params/wave_shape.h"

namespace storm {
namespace {

/// What the Together controls have done to a sea: factors, a turn in degrees, and added sharpness.
struct Reshaping {
    double height = 1;
    double length = 1;
    double period = 1;
    double turn = 0;
    double sharpness = 0;

    [[nodiscard]] Wave of(Wave wave) const {
        wave.amplitude = std::min(wave.amplitude * height, 20.0);
        wave.sharpness = std::clamp(wave.sharpness + sharpness, 0.0, 1.0);
        if (length != 1) setWavelength(wave, wavelengthOf(wave) * length);
        if (period != 1) setPeriod(wave, periodOf(wave) * period);
        if (turn != 0) setDirection(wave, directionOf(wave) + turn);
        return wave;
    }
};

/// Within the rounding of a saved file. Phases say nothing, since edits of rates fold into them.
bool haveOneShape(const Wave& a, const Wave& b) {
    const auto same = [](double gap, double size) { return std::abs(gap) < 3e-6 + 3e-4 * std::abs(size); };
    return same(a.amplitude - b.amplitude, b.amplitude) &&
           same(std::hypot(a.kx - b.kx, a.kz - b.kz), std::hypot(b.kx, b.kz)) && same(a.omega - b.omega, b.omega) &&
           same(a.sharpness - b.sharpness, 1);
}

const Wave& counterpart(const Wave& wave, const std::vector<Wave>& written) {
    return written[static_cast<std::size_t>(wave.dial - 1)];
}

/// What most of the dial's terms have in common, against those that it wrote. Files need not record it.
Reshaping sharedReshaping(std::span<const Wave> waves, const std::vector<Wave>& written) {
    const auto median = [&](double neutral, auto departure) {
        std::vector<double> found;
        for (const Wave& wave : waves) {
            if (wave.dial == 0) continue;
            if (const double value = departure(wave, counterpart(wave, written)); std::isfinite(value))
                found.push_back(value);
        }
        std::ranges::sort(found);
        const double middle = found.empty() ? neutral : found[found.size() / 2];
        return std::abs(middle - neutral) < 1e-4 ? neutral : middle;
    };
    using Term = const Wave&;
    return {median(1, [](Term now, Term was) { return now.amplitude / was.amplitude; }),
            median(1, [](Term now, Term was) { return wavelengthOf(now) / wavelengthOf(was); }),
            median(1, [](Term now, Term was) { return periodOf(now) / periodOf(was); }),
            median(0, [](Term now, Term was) { return std::remainder(directionOf(now) - directionOf(was), 360); }),
            median(0, [](Term now, Term was) { return now.sharpness - was.sharpness; })};
}

/// Whether its dial terms were written without a tail, and have not just lost it.
bool isFromBeforeTails(const Preset& preset) {
    if (std::ranges::any_of(preset.waves, isInTail)) return false;
    const std::vector<Wave> present = spectrum(preset.beaufort);
    const std::vector<Wave> former = spectrum(preset.beaufort, false);
    // In a calm, the tail takes too little from the other terms to show in them.
    const auto isPresent = [&](const Wave& wave) {
        return wave.dial > 0 && wave.amplitude == counterpart(wave, present).amplitude &&
               wave.amplitude != counterpart(wave, former).amplitude;
    };
    return preset.water.chop == 0 && std::ranges::none_of(preset.waves, isPresent);
}

/// 0.1.0 could record a force or a bearing without acting on it. The terms tell where the dial really stood.
Preset withTrueDial(Preset preset) {
    std::vector<Wave> own = preset.waves;
    std::erase_if(own, [](const Wave& wave) { return wave.dial == 0; });
    const auto wroteMost = [&](const Beaufort& dial) {
        const std::vector<Wave> written = spectrum(dial, false);
        const auto isUntouched = [&](const Wave& wave) { return haveOneShape(wave, counterpart(wave, written)); };
        return 2 * std::ranges::count_if(own, isUntouched) > std::ssize(own);
    };
    if (own.empty() || !isFromBeforeTails(preset) || wroteMost(preset.beaufort)) return preset;
    for (const double force : {preset.beaufort.force, forceOfSharpness(own.front().sharpness), 10.0, 11.0, 12.0}) {
        for (const double direction : {preset.beaufort.direction, preset.wind.direction}) {
            Beaufort dial = preset.beaufort;
            dial.force = force;
            dial.direction = direction;
            if (wroteMost(dial)) preset.beaufort = dial;
        }
    }
    return preset;
}

class Turn {
public:
    Turn(Preset& preset, const Beaufort& dial, double time)
        : preset_(preset),
          before_(withTrueDial(preset)),
          dial_(dial),
          time_(time),
          was_(climateAt(before_.beaufort.force)),
          now_(climateAt(dial.force)),
          veer_({.turn = std::fmod(dial.direction, 360) - std::fmod(before_.beaufort.direction, 360)}),
          hasOwnTerms_(std::ranges::any_of(preset.waves, &Wave::dial)) {}

    std::string make() {
        Beaufort turnedOnly = before_.beaufort;
        turnedOnly.direction = dial_.direction;
        const bool asksForce = dial_ == preset_.beaufort || dial_.force != before_.beaufort.force;

        const bool lacksTail = isFromBeforeTails(before_);
        const bool gainsTail = lacksTail && (asksForce || dial_ != turnedOnly);
        const bool rewroteAny = rewriteOwnTerms(!lacksTail, gainsTail);
        const bool wroteSea = !hasOwnTerms_ && (asksForce || dial_ != turnedOnly) && replaceStockTerms();
        if (!hasOwnTerms_ && !wroteSea)
            std::ranges::for_each(preset_.waves, [&](Wave& wave) { wave = veer_.of(wave); });
        if (!rewroteAny && !wroteSea && asksForce) scaleHandMadeSea();
        if (!rewroteAny && !wroteSea && !asksForce && dial_ != turnedOnly)
            say("Maturity, Spread and Seed change only the dial's own terms, and this sea has none left.");

        if (asksForce || wroteSea) moveClimate();
        // These three came with the tail, so in a sea without one, a default is nobody's choice.
        const bool isNewToThem = wroteSea || (gainsTail && rewroteAny);
        if (isNewToThem || (asksForce && rewroteAny)) {
            follow(&Preset::water, &Climate::water, &Water::chop, 2.5, "chop", isNewToThem);
            follow(&Preset::ship, &Climate::ship, &Ship::heel, 2, "heel", isNewToThem);
            follow(&Preset::ship, &Climate::ship, &Ship::canvas, 1, "canvas", isNewToThem);
        }
        double& wind = preset_.wind.direction;
        wind = wind == before_.beaufort.direction ? dial_.direction : wind + veer_.turn;
        preset_.beaufort = dial_;
        foldDrifts(before_, preset_, time_);
        return notice_;
    }

private:
    /// A term that was edited by itself only turns with the sea.
    bool rewriteOwnTerms(bool hasTail, bool gainsTail) {
        const std::vector<Wave> written = spectrum(before_.beaufort, hasTail);
        const std::vector<Wave> wanted = spectrum(dial_, hasTail || gainsTail);
        const Reshaping shared = sharedReshaping(preset_.waves, written);
        bool rewroteAny = false;
        for (Wave& wave : preset_.waves) {
            if (wave.dial == 0) continue;
            if (!haveOneShape(wave, shared.of(counterpart(wave, written)))) {
                wave = veer_.of(wave);
                continue;
            }
            Wave next = shared.of(counterpart(wave, wanted));
            if (dial_.seed == before_.beaufort.seed) next.phase = foldedPhase(wave, next.omega, time_);
            next.enabled = wave.enabled;
            next.foreign = wave.foreign;
            wave = next;
            rewroteAny = true;
        }
        for (const Wave& wave : wanted) {
            if (gainsTail && rewroteAny && isInTail(wave) && preset_.waves.size() < Preset::maxWaves)
                preset_.waves.push_back(shared.of(wave));
        }
        std::vector<Wave> added = preset_.waves;
        std::erase_if(added, [](const Wave& wave) { return wave.dial != 0; });
        const auto withAdded = [&](double deviation) { return std::hypot(deviation, significantHeight(added) / 4); };
        // A flat sea cannot show that its height was scaled.
        const bool forgets = now_.height == 0 && shared.height != 1;
        if (forgets) say("This force flattens the sea, and forgets the height that was set for it.");
        const double height = std::max(shared.height, 1e-3);
        deviations_ = {withAdded(height * was_.deviation), withAdded((forgets ? 1 : height) * now_.deviation)};
        return rewroteAny;
    }

    /// Nobody set the five terms of a new preset by hand, so the dial's take their place.
    bool replaceStockTerms() {
        const Preset stock;
        const Reshaping turned = {.turn = std::fmod(before_.beaufort.direction, 360) - stock.beaufort.direction};
        std::vector<Wave>& waves = preset_.waves;
        const std::size_t replaced = std::erase_if(waves, [&](const Wave& wave) {
            return std::ranges::any_of(stock.waves, [&](const Wave& original) {
                return haveOneShape(wave, original) || haveOneShape(wave, turned.of(original));
            });
        });
        if (replaced == 0 && significantHeight(waves) > 0) return false;

        std::vector<Wave> own = spectrum(dial_);
        if (replaced > 0)
            say("The dial replaced " + std::to_string(replaced) + " terms of the classic sea with its own.");
        if (const std::size_t room = Preset::maxWaves - waves.size(); room < own.size()) {
            say("There was room for only " + std::to_string(room) + " of the dial's terms.");
            own.resize(room);
        }
        waves.insert(waves.begin(), own.begin(), own.end());
        const double height = significantHeight(before_.waves);
        deviations_ = {height > 0 ? height / 4 : was_.deviation, now_.deviation};
        return true;
    }

    void scaleHandMadeSea() {
        // Never quite flat, so that its shape survives force 0.
        constexpr double calmest = 1e-3;
        const double height = significantHeight(preset_.waves);
        if (height == 0) return say("Force changes only the dial's own terms, and this sea has none left.");
        const double wanted = std::max(now_.height, calmest);
        for (Wave& wave : preset_.waves) wave = Reshaping{.height = wanted / height}.of(wave);
        deviations_ = {std::max(height / 4, climateAt(0).deviation), now_.deviation};
        if (std::abs(height - was_.height) > 0.01 * height + calmest) {
            say("This sea was made by hand, so Force only scaled its height, from " + exactText(rounded(height, 100)) +
                " m to " + exactText(rounded(wanted, 100)) + " m. On an empty sea, it writes its own terms.");
        }
    }

    void moveClimate() {
        // Each level stays as many deviations above or below the dial's as it was.
        for (const auto level : {&Foam::start, &Foam::full}) {
            double& value = preset_.foam.*level;
            const bool isUntouched = isStock(&Preset::foam, level) || value == was_.foam.*level;
            const double above = isUntouched ? 0 : value / deviations_.x - was_.foam.*level / was_.deviation;
            value = std::clamp(rounded((now_.foam.*level / now_.deviation + above) * deviations_.y), -50.0, 50.0);
        }
        preset_.foam.full = std::max(preset_.foam.full, preset_.foam.start);

        follow(&Preset::foam, &Climate::foam, &Foam::opacity, 1, "foam's opacity");
        follow(&Preset::foam, &Climate::foam, &Foam::trails, 1, "trails");
        follow(&Preset::foam, &Climate::foam, &Foam::streaks, 1, "streaks");
        follow(&Preset::foam, &Climate::foam, &Foam::spray, 1, "spray");
        follow(&Preset::water, &Climate::water, &Water::ripples, 2, "ripples");
        follow(&Preset::water, &Climate::water, &Water::roughness, 1, "roughness");
        follow(&Preset::wind, &Climate::wind, &Wind::speed, 60, "wind speed");
    }

    /// An amount that was set by hand stays a power of the dial's. Unlike a factor, that neither explodes on the way
    /// up from a calm nor wears away on the way there and back.
    template <class Group>
    void follow(Group Preset::*group, Group Climate::*usual, double Group::*amount, double most, const char* name,
                bool takesDefault = false) {
        double& value = preset_.*group.*amount;
        const double was = was_.*usual.*amount;
        const double now = now_.*usual.*amount;
        if (value == was || isStock(group, amount) || (takesDefault && value == Group().*amount)) {
            value = now;
        } else if (was == 0) {
            value = std::min(rounded(value + now), most);
        } else if (value > 0) {
            const double ceiling = 2 * most;
            const double power = std::log(value / ceiling) / std::log(was / ceiling);
            const double wanted = rounded(ceiling * std::pow(now / ceiling, power));
            // Where the dial itself is near the limit, that is no surprise.
            if (wanted > most && value < most && now < 0.6 * most)
                say(std::string("This force takes the hand-set ") + name + " to its limit.");
            value = std::min(wanted, most);
            if (now == 0) say(std::string("This force takes the ") + name + " to 0, and forgets what was set there.");
        }
    }

    template <class Group>
    [[nodiscard]] bool isStock(Group Preset::*group, double Group::*number) const {
        return !hasOwnTerms_ && before_.*group.*number == Group().*number;
    }

    void say(const std::string& sentence) { notice_ += (notice_.empty() ? "" : " ") + sentence; }

    Preset& preset_;
    const Preset before_;
    Beaufort dial_;
    double time_;
    Climate was_;
    Climate now_;
    Reshaping veer_;
    bool hasOwnTerms_;
    /// The unit of the foam's levels, before and after.
    glm::dvec2 deviations_ = {};
    std::string notice_;
};

}  // namespace

std::string turnDial(Preset& preset, const Beaufort& dial, double time) { return Turn(preset, dial, time).make(); }

}  // namespace storm
