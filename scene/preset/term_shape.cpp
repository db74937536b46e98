#include "scene/preset/term_shape.h"

#include <algorithm>

#include "scene/preset/json/json_text.h"
#include "scene/waves/wave_shape.h"

namespace storm {

const std::vector<Parameter<Wave>>& termShapeParameters() {
    const auto number = [](const Declaration& declaration, double (*get)(const Wave&), void (*set)(Wave&, double)) {
        return Parameter<Wave>{
            {declaration}, get, [set](Wave& wave, const Value& value) { set(wave, std::get<double>(value)); }};
    };
    static const std::vector<Parameter<Wave>> parameters = {
        number(
            {.key = "height",
             .label = "Height",
             .help = "From trough to crest.",
             .range = metres(0, 40).slider(0, 8),
             .required = true},
            [](const Wave& wave) { return 2 * wave.amplitude; },
            [](Wave& wave, double height) { wave.amplitude = height / 2; }),
        number({.key = "length",
                .label = "Length",
                .help = "From crest to crest.",
                .range = wavelengths,
                .required = true},
               wavelengthOf, setWavelength),
        number({.key = "direction",
                .label = "Direction",
                .help = "Where it comes from: 0 is ahead, 90 is starboard.",
                .range = bearing,
                .required = true},
               directionOf, setDirection),
        number({.key = "period",
                .label = "Period",
                .help = "The time between two crests.",
                .range = between(0.32, 600, "s").slider(0.32, 20)},
               periodOf, setPeriod),
    };
    return parameters;
}

const Parameter<Wave>* findTermShapeParameter(std::string_view key) {
    const auto found = std::ranges::find(termShapeParameters(), foldKey(key), &ParameterInfo::key);
    return found == termShapeParameters().end() ? nullptr : &*found;
}

}  // namespace storm
