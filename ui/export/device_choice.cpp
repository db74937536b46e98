#include "ui/export/device_choice.h"

#include <QSettings>
#include <future>

#include "scene/platform/headless.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

const std::vector<std::string>& knownDevices() {
    // The window's context may be current on this thread.
    static const std::vector<std::string> devices = std::async(std::launch::async, graphicsDevices).get();
    return devices;
}

}  // namespace

std::string offscreenDevice(const std::string& name) {
    return std::ranges::count(knownDevices(), name) > 0 ? name : "";
}

std::string exportDevice(const std::string& windows) {
    const std::string chosen = offscreenDevice(QSettings().value("exportDevice").toString().toStdString());
    return chosen.empty() ? offscreenDevice(windows) : chosen;
}

DeviceChoice::DeviceChoice(const std::string& windows) {
    setAccessibleName("Device");
    setToolTip("The device that draws exports");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& device : knownDevices()) addItem(toQt(device));
    setCurrentText(toQt(exportDevice(windows)));
    setHidden(count() < 2);
    connect(this, &QComboBox::textActivated, [](const QString& name) { QSettings().setValue("exportDevice", name); });
}

}  // namespace storm
