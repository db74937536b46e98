#include "ui/view/display_options.h"

#include <QSettings>
#include <QUrl>

#include "ui/widgets/text.h"

namespace storm {

namespace {

/// A slash would start a group.
QString slownessKey(const std::string& device) { return "slowness/" + QUrl::toPercentEncoding(toQt(device)); }

}  // namespace

DisplayOptions DisplayOptions::remembered() {
    const QSettings settings;
    const auto number = [&](const char* key, double min, double max) {
        const double value = settings.value(key).toDouble();
        return value >= min && value <= max ? value : 0;
    };
    return {qualityNamed(settings.value("display/quality").toString().toStdString()), number("display/scale", 0.25, 1),
            number("display/fps", 1, 240)};
}

void DisplayOptions::remember() const {
    QSettings settings;
    settings.setValue("display/quality", quality ? toQt(nameOf(*quality)) : "");
    settings.setValue("display/scale", scale);
    settings.setValue("display/fps", maxFps);
}

std::optional<double> rememberedSlowness(const std::string& device) {
    const double slowness = QSettings().value(slownessKey(device)).toDouble();
    return slowness > 0 && slowness < 100 ? std::optional(slowness) : std::nullopt;
}

void rememberSlowness(const std::string& device, double slowness) {
    QSettings().setValue(slownessKey(device), slowness);
}

}  // namespace storm
