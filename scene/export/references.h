#pragma once

#include <QImage>
#include <QString>
#include <vector>

#include "scene/export/offscreen_renderer.h"

namespace storm {

/// A built-in scene at one quality, of which the program holds a picture.
struct Reference {
    QString preset;
    Quality quality = Quality::Standard;
    /// Whether it is drawn as a playing window draws it.
    bool isMoving = false;

    static constexpr double time = 3;
    static constexpr QSize size = {480, 300};

    /// Such as "gale-high-moving", which is also the name of its file.
    [[nodiscard]] QString name() const;
    /// How far a picture of `size` is from the one that is held, in levels from 0 to 255.
    [[nodiscard]] double differenceTo(const QImage& drawn) const;
};

std::vector<Reference> references();

/// Draws the pictures to compare.
class ReferenceRenderer {
public:
    explicit ReferenceRenderer(const std::string& device = {}) : stills_(device) {}

    QImage render(const Reference& reference, const Preset& preset);
    /// Draws the next frame of a playing window, and waits for the driver.
    void drawMoving(const Frame& frame, Quality quality, glm::ivec2 size);

private:
    OffscreenRenderer stills_;
    Renderer moving_;
    Offscreen offscreen_;
};

/// The mean difference of red, green and blue in a part of two pictures, in levels from 0 to 255.
double meanDifference(const QImage& a, const QImage& b, QRect part);

/// A picture as a reference holds it. Halving it hides how another driver filters and rounds.
QImage asReference(const QImage& drawn);

}  // namespace storm
