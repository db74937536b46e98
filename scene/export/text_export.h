#pragma once

#include <QByteArray>
#include <array>

#include "scene/base/clock.h"
#include "scene/preset/preset.h"

namespace storm {

struct TextFormat {
    const char* name;
    const char* label;
    const char* suffix;
};

/// The sea as code in seven languages, and the grade as a 3D LUT.
inline constexpr std::array<TextFormat, 8> textFormats = {{{"glsl", "GLSL", "glsl"},
                                                           {"hlsl", "HLSL", "hlsl"},
                                                           {"cpp", "C++", "h"},
                                                           {"js", "JavaScript", "mjs"},
                                                           {"python", "Python", "py"},
                                                           {"csharp", "C#", "cs"},
                                                           {"gdscript", "GDScript", "gd"},
                                                           {"cube", "Cube LUT", "cube"}}};

inline constexpr Range lutSides = between(2, 129);
inline constexpr int usualLutSide = 65;

/// Exports the preset as it stands at the clock's time. Throws if `format` is not the name of one of `textFormats`.
QByteArray exportText(const Preset& preset, const QString& format, const Clock& clock = {}, int lutSide = usualLutSide);

}  // namespace storm
