#pragma once

#include <QIcon>

namespace storm {

enum class Glyph {
    Add,
    Duplicate,
    Remove,
    Close,
    Solo,
    Folded,
    Unfolded,
    Play,
    Pause,
    StepBack,
    StepOn,
    Previous,
    Next,
    Screen,
};

/// An icon that is drawn from lines at whatever size it is shown.
QIcon icon(Glyph glyph);

}  // namespace storm
