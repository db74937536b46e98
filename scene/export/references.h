#pragma once

#include <QImage>
#include <QString>
#include <vector>

#include "scene/render/quality.h"

namespace storm {

/// A built-in scene at one quality, of which the program holds a picture.
struct Reference {
    QString preset;
    Quality quality = Quality::Standard;

    static constexpr double time = 3;
    static constexpr QSize size = {480, 300};

    /// Such as "gale-high.png".
    [[nodiscard]] QString fileName() const;
    /// How far a picture of `size` is from the one that is held, in levels from 0 to 255.
    [[nodiscard]] double differenceTo(const QImage& drawn) const;
};

std::vector<Reference> references();

/// A picture as a reference holds it. Halving it hides how another driver filters and rounds.
QImage asReference(const QImage& drawn);

}  // namespace storm
