#include "scene/preset/json/following_json.h"

#include <algorithm>

#include "scene/base/number_text.h"
#include "scene/preset/dial/followers.h"
#include "scene/waves/wave_shape.h"

namespace storm {
namespace {

struct TogetherField {
    double Together::*member;
    ParameterInfo info;
};

constexpr Range factors = Together::factors;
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
    Preset recorded;
    recorded.beaufort = preset.beaufort;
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

}  // namespace storm
