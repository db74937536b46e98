#pragma once

#include <QByteArray>
#include <array>

#include "scene/base/clock.h"
#include "scene/preset/preset.h"

namespace storm {

/// A language that the sea can be written in. Its template is the file of its name in `templates`.
struct Language {
    const char* name;
    const char* label;
    const char* suffix;
    const char* comment;
    /// What stands around the numbers of a term.
    const char* termStart;
    const char* termEnd;
    bool isShader;
    const char* oldestVersion;
};

inline constexpr auto languages = std::to_array<Language>({
    {"glsl", "GLSL", "glsl", "//", "StormTerm(", ")", true, "GLSL 1.20, or GLSL ES 3.00"},
    {"hlsl", "HLSL", "hlsl", "//", "{", "}", true, "Shader Model 4"},
    {"cpp", "C++", "h", "//", "{", "}", false, "C++11"},
    {"js", "JavaScript", "mjs", "//", "[", "]", false, "ECMAScript 2015"},
    {"python", "Python", "py", "#", "(", ")", false, "Python 3.9"},
    {"csharp", "C#", "cs", "//", "    new double[] {", "}", false, "C# 2"},
    {"gdscript", "GDScript", "gd", "#", "[", "]", false, "Godot 3.1"},
});

/// All that `export --format` takes, by what it is, as a sentence.
QString describeExportFormats();

inline constexpr Range lutSides = between(2, 129);
inline constexpr int usualLutSide = 65;

/// Exports the preset as it stands at the clock's time. `format` is the name of a language, or "cube" for the grade.
/// Throws if it is neither.
QByteArray exportText(const Preset& preset, const QString& format, const Clock& clock = {}, int lutSide = usualLutSide);

}  // namespace storm
