#include "ui/view/display_options.h"

#include <QSettings>

#include "ui/widgets/text.h"

namespace storm {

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

}  // namespace storm
