#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QImage>

#include "scene/files/still_settings.h"

// How a PNG carries the preset and the moment that it shows.
namespace storm {

/// Labels the image, so that saving it as a PNG keeps them.
void attachShot(QImage& image, const Preset& preset, const Moment& moment);

QByteArray momentText(const Moment& moment);
/// Throws PresetError.
Moment momentFrom(const QByteArray& text);

bool isPng(QIODevice& device);

struct CarriedShot {
    QByteArray presetBytes;
    Moment moment;
};

/// Reads them without decoding the picture, and never inflates more than a preset can hold. Throws PresetError.
CarriedShot readPng(QIODevice& device);

}  // namespace storm
