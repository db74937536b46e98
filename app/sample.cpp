#include <optional>

#include "app/commands.h"
#include "scene/animation/evaluator.h"
#include "scene/base/number_text.h"
#include "scene/platform/headless.h"
#include "scene/render/sea/sea_probe.h"

namespace storm {
namespace {

glm::dvec3 parsePlace(const QString& text) {
    const QStringList parts = text.split(',');
    glm::dvec3 place(0);
    bool valid = parts.size() == 3;
    for (int i = 0; valid && i < 3; ++i) {
        place[i] = parts[i].toDouble(&valid);
        valid = valid && std::abs(place[i]) <= Clock::maxTime;
    }
    if (!valid)
        throw std::runtime_error("--at is " + text.toStdString() + "; it must be three numbers X,Z,T within ±1e9");
    return place;
}

}  // namespace

int sampleCommand(CommandLine& line) {
    line.addOption({"at"}, "A point in metres and a time in seconds. May be repeated.", "X,Z,T");
    line.addOption({"gpu"}, "Reads the values back from the sea's own shader code.");
    line.addDeviceOption();
    line.parse(CommandLine::Presets::One);
    const QStringList places = line.texts("at");
    if (!line.has("gpu")) line.refuseAny({"device"}, "used without --gpu");
    const RenderRequest request = line.request();
    const AnimationEvaluator evaluator(request.preset, request.still.loop);
    Preset now = evaluator.values().unkeyed();
    std::optional<HeadlessContext> context;
    if (line.has("gpu")) context.emplace(line.device());

    std::string table = "x,z,t,height,slope_x,slope_z\n";
    for (const QString& text : places) {
        const glm::dvec3 place = parsePlace(text);
        const glm::dvec2 point = place;
        evaluator.evaluate(now, place.z);
        const Sea sea = seaOf(now, {place.z, request.still.loop});
        const glm::dvec3 water =
            context ? glm::dvec3(sampleOnGpu(sea, point)) : glm::dvec3(sea.height(point), sea.at(point).slope);
        table += exactText(place.x) + "," + exactText(place.y) + "," + exactText(place.z) + "," + decimal(water.x) +
                 "," + decimal(water.y) + "," + decimal(water.z) + "\n";
    }
    print(table);
    return 0;
}

}  // namespace storm
