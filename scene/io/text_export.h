#pragma once

#include <QByteArray>
#include <array>

#include "scene/params/preset.h"

namespace storm {

struct TextFormat {
    const char* name;
    const char* label;
    const char* suffix;
};

/// The sea as code in five languages, and the grade as a 3D LUT.
inline constexpr std::array<TextFormat, 6> textFormats = {{{"glsl", "GLSL", "glsl"},
                                                           {"hlsl", "HLSL", "hlsl"},
                                                           {"cpp", "C++", "h"},
                                                           {"js", "JavaScript", "mjs"},
                                                           {"python", "Python", "py"},
                                                           {"cube", "Cube LUT", "cube"}}};

/// Throws if `format` is not the name of one of `textFormats`.
QByteArray exportText(const Preset& preset, const QString& format);

}  // namespace storm
