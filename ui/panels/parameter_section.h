#pragma once

#include <functional>

#include "scene/preset/value.h"
#include "ui/document/document.h"
#include "ui/widgets/control.h"
#include "ui/widgets/section.h"

namespace storm {

class KeyDiamond;

/// For a control whose value on screen is not simply the preset's. What is left empty acts as usual.
struct Detour {
    std::function<Value()> shown;
    std::function<void(const Value&)> edit;
    /// Is asked first when the diamond is clicked, and returns true if it has made the key.
    std::function<bool()> key;
};

/// Binds a control to the preset's parameter of the same path, and returns it in a row with its diamond.
QWidget* bindToDocument(Control* control, Document& document, const Detour& detour = {});

/// Alt+I on the control clicks the diamond too.
QWidget* rowWithDiamond(Control* control, KeyDiamond* diamond);
/// A row as wide as those that end in a diamond.
QWidget* rowWithoutDiamond(QWidget* widget);

/// A row for each declared parameter of a group, but for those `leftOut`. The empty group is the preset's own.
Section* makeParameterSection(Document& document, std::string_view group,
                              const std::vector<std::string_view>& leftOut = {});

}  // namespace storm
