#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QImage>

#include "scene/files/still_settings.h"

// How a PNG carries the preset and the settings that it was rendered with.
namespace storm {

/// Labels the image, so that saving it as a PNG keeps them.
void embedPreset(QImage& image, const Preset& preset, const StillSettings& still);

QByteArray stillSettingsJson(const StillSettings& still);
/// Throws PresetError.
StillSettings readStillSettings(const QByteArray& text);

bool isPng(QIODevice& device);

/// An image file without a PNG's compressed text, which QImageReader would inflate to any size.
QByteArray withoutCompressedText(const QByteArray& file);

struct EmbeddedPreset {
    QByteArray presetBytes;
    StillSettings still;
    /// A .glb, which only a page can hold.
    QByteArray modelBytes = {};
};

/// Reads them without decoding the picture, and never inflates more than a preset can hold. Throws PresetError.
EmbeddedPreset readPng(QIODevice& device);

}  // namespace storm
