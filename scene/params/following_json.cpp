#include "scene/params/following_json.h"

#include <algorithm>

#include "scene/params/beaufort.h"
#include "scene/params/wave_shape.h"

namespace storm {
namespace {

struct TogetherField {
    double Together::*member;
    ParameterInfo info;
};

constexpr Range factors = between(1e-6, 1e6);
constexpr std::array<TogetherField, 5> togetherFields = {{
    {&Together::height, {{.key = "height", .range = factors}}},
    {&Together::length, {{.key = "length", .range = factors}}},
    {&Together::period, {{.key = "period", .range = factors}}},
    {&Together::turn, {{.key = "turn", .range = degrees(-360, 360)}}},
    {&Together::sharpness, {{.key = "sharpness", .range = between(-1, 1)}}},
}};

/// One part of the record. Like the rest of a file, it may be spelt loosely.
class RecordPart {
public:
    RecordPart(const Json* json, std::string path, Faults& faults)
        : json_(json), path_(std::move(path)), faults_(faults) {}

    [[nodiscard]] RecordPart operator[](std::string_view key) const {
        const Json* found = nullptr;
        if (json_ != nullptr && json_->is_object()) {
            for (const auto& item : json_->items()) {
                if (foldKey(item.key()) == foldKey(key)) found = &item.value();
            }
        }
        return {found, path_ + "." + std::string(key), faults_};
    }

    [[nodiscard]] RecordPart object() const {
        if (json_ != nullptr && !json_->is_object()) faults_.mustBe(path_, *json_, "an object, in { }");
        return *this;
    }

    [[nodiscard]] std::vector<RecordPart> items() const {
        std::vector<RecordPart> items;
        if (json_ != nullptr && !json_->is_array()) faults_.mustBe(path_, *json_, "a list, in [ ]");
        for (std::size_t i = 0; json_ != nullptr && json_->is_array() && i < json_->size(); ++i)
            items.emplace_back(&(*json_)[i], path_ + "." + std::to_string(i), faults_);
        return items;
    }

    [[nodiscard]] std::optional<Value> value(const ParameterInfo& parameter) const {
        return json_ == nullptr ? std::nullopt : faults_.checked(path_, *json_, parameter);
    }

    [[nodiscard]] double number(const ParameterInfo& parameter, double otherwise) const {
        return std::get<double>(value(parameter).value_or(otherwise));
    }

private:
    const Json* json_;
    std::string path_;
    Faults& faults_;
};

void markRecordedTerms(std::vector<Wave>& waves, const RecordPart& rows) {
    std::multiset<std::vector<double>> recorded;
    for (const RecordPart& row : rows.items()) {
        std::vector<double> numbers;
        for (const RecordPart& number : row.items()) numbers.push_back(number.number({{.range = anyNumber({})}}, 0));
        recorded.insert(numbers);
    }
    for (Wave& wave : waves) {
        const auto numbers = numbersOf(wave);
        const auto found = recorded.find({numbers.begin(), numbers.end()});
        wave.follows = found != recorded.end();
        // A copy of a term is the user's.
        if (wave.follows) recorded.erase(found);
    }
}

const Wave& counterpart(const Wave& wave, const std::vector<Wave>& written) {
    return written[static_cast<std::size_t>(wave.dial - 1)];
}

/// What most of the numbered terms have in common, against those that the dial wrote.
Together sharedChange(std::span<const Wave> waves, const std::vector<Wave>& written) {
    const auto median = [&](double neutral, const Range& range, auto departure) {
        std::vector<double> found;
        for (const Wave& wave : waves) {
            if (wave.dial == 0) continue;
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
        median(1, factors, [](Term now, Term was) { return now.amplitude / was.amplitude; }),
        median(1, factors, [](Term now, Term was) { return wavelengthOf(now) / wavelengthOf(was); }),
        median(1, factors, [](Term now, Term was) { return periodOf(now) / periodOf(was); }),
        median(0, bearing, [](Term now, Term was) { return std::remainder(directionOf(now) - directionOf(was), 360); }),
        // The tail has no sharpness to lose, and the other terms may have none to gain.
        sharpening(true) > 0 ? sharpening(true) : sharpening(false)};
}

/// Whether its numbered terms were written before the dial had a tail, and have not just lost it.
bool isFromBeforeTails(const Preset& preset) {
    if (std::ranges::none_of(preset.waves, &Wave::dial) || std::ranges::any_of(preset.waves, isInTail)) return false;
    const std::vector<Wave> present = spectrum(preset.beaufort);
    const std::vector<Wave> former = spectrum(preset.beaufort, false);
    // In a calm, the tail takes too little from the other terms to show in them.
    const auto isPresent = [&](const Wave& wave) {
        return wave.dial > 0 && wave.amplitude == counterpart(wave, present).amplitude &&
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

Json followingRecord(const Preset& preset) {
    const Following& following = preset.following;
    const auto number = [](double value) { return Json::parse(exactText(value)); };
    Json record = {{"beaufort", Json::object()}, {"together", Json::object()}, {"values", Json::object()}};
    for (const auto& parameter : presetParameters()) {
        const std::optional<std::size_t> index = followerIndex(parameter);
        if (parameter.group == "beaufort")
            record["beaufort"][parameter.key] = number(std::get<double>(parameter.get(preset)));
        if (index && !following.setByHand[*index])
            record["values"][parameter.path()] = number(std::get<double>(parameter.get(preset)));
    }
    for (const TogetherField& field : togetherFields)
        record["together"][field.info.key] = number(following.together.*field.member);
    if (following.scaledTo != 0) record["scaledTo"] = number(following.scaledTo);
    if (following.isKeyedAsFormat2) record["keyedAsFormat2"] = true;
    for (std::size_t term = 1; term < following.missing.size(); ++term) {
        if (following.missing[term]) record["missing"].push_back(term);
    }
    record["waves"] = Json::array();
    for (const Wave& wave : preset.waves) {
        if (wave.follows) record["waves"].push_back(numbersOf(wave));
    }
    return record;
}

Beaufort readFollowingRecord(Preset& preset, const Json& json, const std::set<std::string>& given, Faults& faults) {
    const RecordPart record = RecordPart(&json, std::string(followingKey), faults).object();
    const RecordPart dial = record["beaufort"].object();
    const RecordPart values = record["values"].object();
    const RecordPart together = record["together"].object();

    Following& following = preset.following;
    Preset recorded = {.beaufort = preset.beaufort};
    for (const auto& parameter : presetParameters()) {
        if (parameter.group == "beaufort")
            parameter.set(recorded, dial[parameter.key].value(parameter).value_or(parameter.get(preset)));
        if (const std::optional<std::size_t> index = followerIndex(parameter)) {
            following.setByHand[*index] =
                values[parameter.path()].value(parameter) != parameter.get(preset) && given.contains(parameter.path());
        }
    }
    for (const TogetherField& field : togetherFields)
        following.together.*field.member = together[field.info.key].number(field.info, Together().*field.member);
    following.scaledTo = record["scaledTo"].number({{.range = metres(0, 1000)}}, 0);
    following.isKeyedAsFormat2 = std::get<bool>(record["keyedAsFormat2"].value({{}, Kind::Switch}).value_or(false));
    for (const RecordPart& term : record["missing"].items())
        following.missing.set(
            static_cast<std::size_t>(term.number({{.range = between(1, dialTerms)}, Kind::Whole}, 1)));
    markRecordedTerms(preset.waves, record["waves"]);
    if (!given.contains("waves")) preset.waves = classicTerms();
    return recorded.beaufort;
}

void recogniseTerms(Preset& preset) {
    if (std::ranges::none_of(preset.waves, &Wave::dial)) return recogniseClassicTerms(preset);

    const bool lacksTail = isFromBeforeTails(preset);
    const std::vector<Wave> written = spectrum(preset.beaufort, !lacksTail);
    const Together shared = sharedChange(preset.waves, written);
    std::set<int> taken;
    for (Wave& wave : preset.waves) {
        wave.follows = wave.dial > 0 && haveOneShape(wave, shared.of(counterpart(wave, written))) &&
                       taken.insert(wave.dial).second;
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
    const auto isClassic = [](const Wave& wave) { return wave.follows && wave.dial == 0; };
    following.isKeyedAsFormat2 = following.missing.any() || std::ranges::any_of(preset.waves, isClassic);
    const std::size_t chopIndex = *followerIndex(*parameterAt("water.chop"));
    if (!following.isKeyedAsFormat2 && preset.water.chop == 0 && preset.beaufort.force > 0)
        following.setByHand.set(chopIndex);
}

}  // namespace storm
