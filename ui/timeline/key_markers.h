#pragma once

#include <QPainter>
#include <QPixmap>
#include <map>

#include "scene/preset/animation.h"

namespace storm {

/// Paints the shapes of keys and cues. Each is drawn once and then copied, since thousands may be in sight.
class KeyMarkers {
public:
    /// A key's shape shows its easing. A cue has none, and is round.
    void paint(QPainter& painter, QPointF centre, std::optional<Ease> ease, const QColor& color);

private:
    std::map<std::tuple<std::optional<Ease>, QRgb, double>, QPixmap> stamps_;
};

}  // namespace storm
