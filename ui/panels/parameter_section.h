#pragma once

#include "ui/document/document.h"
#include "ui/widgets/control.h"
#include "ui/widgets/section.h"

namespace storm {

/// Binds a control to the preset's parameter of the same path, and returns it in a row with its diamond.
QWidget* bindToDocument(Control* control, Document& document);

/// A row for each declared parameter of a group, but for those `leftOut`. The empty group is the preset's own.
Section* makeParameterSection(Document& document, std::string_view group,
                              const std::vector<std::string_view>& leftOut = {});

}  // namespace storm
