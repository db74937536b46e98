#pragma once

#include <QComboBox>

namespace storm {

/// The device for exports: the one that the user chose, or else that of the window, if it can draw without a display.
std::string exportDevice(const std::string& windows);

/// Lets the user choose it. It shows only where there are several.
class DeviceChoice : public QComboBox {
public:
    explicit DeviceChoice(const std::string& windows);
};

}  // namespace storm
