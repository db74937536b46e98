#pragma once

#include <QIcon>

namespace storm {

enum class Glyph {
    Add,
    Duplicate,
    Remove,
    Close,
    Solo,
    Dial,
    Folded,
    Unfolded,
    Play,
    Pause,
    StepBack,
    StepOn,
    Bolt,
    Camera,
    Key,
    Screen,
    Sound,
    Muted,
};

/// An icon that is drawn from lines at whatever size it is shown.
QIcon icon(Glyph glyph);

}  // namespace storm
