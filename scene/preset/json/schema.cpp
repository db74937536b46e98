#include "scene/preset/json/schema.h"

#include "scene/base/number_text.h"
#include "scene/preset/json/animation_reader.h"
#include "scene/preset/json/following_json.h"
#include "scene/preset/json/preset_json.h"
#include "scene/preset/parameter.h"
#include "scene/preset/term_shape.h"

namespace storm {
namespace {

Json listOf(const Json& items, std::size_t fewest, std::size_t most) {
    return {{"type", "array"}, {"items", items}, {"minItems", fewest}, {"maxItems", most}};
}

Json numberIn(const Range& range, const char* type) {
    Json schema = {{"type", type}};
    if (range.isBounded())
        schema.update({{"minimum", Json::parse(exactText(range.min))}, {"maximum", Json::parse(exactText(range.max))}});
    return schema;
}

Json typeOf(const ParameterInfo& parameter) {
    switch (parameter.kind) {
        case Kind::Number:
            return numberIn(parameter.range, "number");
        case Kind::Whole:
            return numberIn(parameter.range, "integer");
        case Kind::Choice:
            return {{"enum", std::vector(parameter.choices.begin(), parameter.choices.end())}};
        case Kind::Switch:
            return {{"type", "boolean"}};
        case Kind::Text:
            return {{"type", "string"}};
        case Kind::Color:
            return {{"type", "string"}, {"pattern", "^#?[0-9a-fA-F]{6}$"}};
        case Kind::Curve:
            break;
    }
    return listOf(listOf(numberIn(unitRange, "number"), 2, 2), Curve::minPoints, Curve::maxPoints);
}

template <class Owner>
void addProperty(Json& object, const Parameter<Owner>& parameter) {
    const std::string unit(parameter.range.unit);
    Json& property = object["properties"][parameter.key] = typeOf(parameter);
    property["title"] = parameter.label;
    property["description"] = std::string(parameter.help) + (unit.empty() ? "" : " (" + unit + ")");
    if (parameter.required) {
        object["required"].push_back(parameter.key);
    } else if (parameter.accepts(parameter.get(Owner()))) {
        property["default"] = Json::parse(jsonOf(parameter.get(Owner()), parameter));
    }
}

template <class Owner>
std::string tableRow(const std::string& prefix, const Parameter<Owner>& parameter) {
    const std::string unit(parameter.range.unit);
    const std::string fallback =
        parameter.required ? "required" : "`" + jsonOf(parameter.get(Owner()), parameter) + "`";
    return "| `" + prefix + parameter.path() + "` | " + parameter.accepted() + (unit.empty() ? "" : " (" + unit + ")") +
           " | " + fallback + " | " + std::string(parameter.help) + " |\n";
}

Json objectOf(std::initializer_list<ParameterInfo> fields, const std::vector<std::string>& required) {
    Json object = {{"type", "object"}, {"additionalProperties", false}};
    for (const ParameterInfo& field : fields)
        (object["properties"][field.key] = typeOf(field))["description"] = field.help;
    if (!required.empty()) object["required"] = required;
    return object;
}

/// A term has either its raw numbers or its shape.
Json termSchema() {
    Json term = {{"type", "object"}};
    for (const auto* parameters : {&waveParameters(), &termShapeParameters()}) {
        for (const auto& parameter : *parameters) addProperty(term, parameter);
        term["oneOf"].push_back({{"required", term["required"]}});
        term.erase("required");
    }
    return term;
}

Json animationSchema(const Json& terms) {
    namespace fields = animationFields;
    Json tracks = {{"type", "object"}, {"additionalProperties", false}};
    const auto addTrack = [&](std::string_view path, const Json& value) {
        Json key = objectOf({fields::time, fields::ease, fields::slowArrival}, {"time", "value"});
        key["properties"]["value"] = value;
        tracks["properties"][path] = listOf(key, 0, Animation::maxKeysAndCues);
    };
    addTrack(termsPath, terms);
    for (const auto& parameter : presetParameters()) {
        if (parameter.isKeyable()) addTrack(parameter.path(), typeOf(parameter));
    }
    Json animation = objectOf({fields::start, fields::length}, {});
    animation["properties"]["tracks"] = tracks;
    animation["properties"]["cues"] =
        listOf(objectOf({fields::time, fields::event, fields::direction, fields::distance}, {"time", "event"}), 0,
               Animation::maxKeysAndCues);
    return animation;
}

}  // namespace

std::string jsonSchema() {
    const Json term = termSchema();

    Json root = {
        {"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Stormahead preset"}, {"type", "object"}};
    root["properties"]["version"] = {{"enum", {1, 2, Preset::formatVersion}},
                                     {"description", "The version of the format."}};
    root["properties"]["waves"] = listOf(term, 0, maxWaves);
    for (const auto& parameter : presetParameters()) {
        Json& object = parameter.group.empty() ? root : root["properties"][parameter.group];
        object["type"] = "object";
        addProperty(object, parameter);
    }
    root["properties"]["animation"] = animationSchema(listOf(term, 0, maxWaves));
    root["properties"][followingKey] = {
        {"type", "object"},
        {"description", "The values that follow the Beaufort dial, as it last left them. Stormahead writes this."}};
    for (const Json record = followingRecord({}); const auto& part : record.items())
        root["properties"][followingKey]["properties"][part.key()] = {{"type", part.value().type_name()}};
    return root.dump(2) + "\n";
}

std::string markdownTable() {
    std::string table = "| key | accepts | default | meaning |\n|---|---|---|---|\n";
    for (const auto& parameter : waveParameters()) table += tableRow("waves.N.", parameter);
    for (const auto& parameter : presetParameters()) table += tableRow("", parameter);
    return table;
}

}  // namespace storm
