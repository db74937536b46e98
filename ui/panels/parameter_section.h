#pragma once

#include "ui/document/document.h"
#include "ui/widgets/section.h"

namespace storm {

/// A control for each declared parameter of a group, bound to the document. The empty group is the preset's own.
Section* makeParameterSection(Document& document, std::string_view group);

}  // namespace storm
