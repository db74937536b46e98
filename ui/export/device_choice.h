#pragma once

#include <QComboBox>

namespace storm {

/// The device for exports: the one that the user chose, or else that of the window, if it can draw without a display.
std::string exportDevice(const std::string& windows);
/// The same name if that device can also draw without a display, and otherwise nothing.
std::string offscreenDevice(const std::string& name);

/// Lets the user choose it. It shows only where there are several.
class DeviceChoice : public QComboBox {
public:
    explicit DeviceChoice(const std::string& windows);
};

}  // namespace storm
