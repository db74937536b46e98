#include "scene/export/text_export.h"

#include <QRegularExpression>

#include "scene/animation/evaluator.h"
#include "scene/base/number_text.h"
#include "scene/export/sea_map.h"
#include "scene/files/files.h"
#include "scene/preset/grading.h"
#include "scene/preset/parameter.h"
#include "scene/waves/sea.h"

namespace storm {
namespace {

/// The name on one line and in quotes, with nothing that could end a comment or a string, or carry one on.
QString quotedName(const Preset& preset, bool asciiOnly) {
    QString name = QString::fromStdString(preset.name).left(200).replace(QRegularExpression(R"([\\\p{C}\p{Z}])"), " ");
    name.replace('"', '\'').replace("*/", "* /").replace("/*", "/ *");
    if (asciiOnly) name.replace(QRegularExpression("[^ -~]"), "_");
    return '"' + (name.trimmed().isEmpty() ? "Untitled" : name.simplified()) + '"';
}

QString literal(double number, const Language& language) {
    // A shader's compiler may refuse a number that is too small for a float.
    const QString text = language.isShader ? QString::number(std::abs(number) < 1e-30 ? 0 : number, 'g', 9)
                                           : QString::fromStdString(exactText(number));
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

QString seaAsCode(const Preset& preset, const Language& language, const QString& still) {
    Sea::Terms terms = seaOf(preset, {}).terms();
    // Most of these languages have no empty arrays.
    if (terms.empty()) terms.push({});
    QStringList rows;
    for (const Sea::Term& term : terms) {
        QStringList numbers;
        for (const double number : {term.amplitude, term.k.x, term.k.y, term.omega,
                                    std::round(term.angle * 1e12) / 1e12, term.sharpness, term.squeeze, term.carry}) {
            numbers << literal(number, language);
        }
        rows << "    " + (language.termStart + numbers.join(", ")) + language.termEnd;
    }

    QString about = contentsOf(":/scene/export/templates/about.txt");
    about.replace("@VERSION@", language.oldestVersion).replace("@MOMENT@", still);
    for (const glm::dvec3 at : {glm::dvec3(0, 0, 0), {10, -4, 2.5}, {-37.5, 120, 60}}) {
        const Sea sea = seaOf(preset, {at.z});
        const glm::dvec2 slope = sea.at(at).slope;
        about += QString("  (%1, %2, %3): height %4, slope (%5, %6)\n")
                     .arg(at.x)
                     .arg(at.y)
                     .arg(at.z)
                     .arg(sea.height(at), 0, 'f', 5)
                     .arg(slope.x, 0, 'f', 5)
                     .arg(slope.y, 0, 'f', 5);
    }
    QStringList comment;
    for (const QString& line : about.trimmed().split('\n')) comment << (language.comment + (" " + line)).trimmed();

    QString code = contentsOf(QString(":/scene/export/templates/") + language.name + ".txt");
    return code.replace("@ABOUT@", comment.join('\n'))
        .replace("@COUNT@", QString::number(terms.size()))
        .replace("@TERMS@", rows.join(",\n"))
        .replace("@START@", literal(preset.foam.start, language))
        .replace("@FULL@", literal(preset.foam.full, language))
        .replace("@OPACITY@", literal(preset.foam.opacity, language))
        .replace("@NAME@", quotedName(preset, language.isShader));  // Last, so that nothing in it is replaced.
}

QByteArray gradeAsCube(const Preset& preset, int side) {
    QByteArray cube = "TITLE " + quotedName(preset, true).toUtf8() + "\nLUT_3D_SIZE " + QByteArray::number(side) + "\n";
    for (int i = 0; i < side * side * side; ++i) {
        // Red changes fastest.
        const glm::vec3 in = glm::vec3(i % side, i / side % side, i / (side * side)) / static_cast<float>(side - 1);
        const glm::vec3 out = gradeColor(preset.grade, in);
        for (int channel = 0; channel < 3; ++channel)
            cube += QByteArray::number(out[channel], 'f', 5) + (channel < 2 ? ' ' : '\n');
    }
    return cube;
}

}  // namespace

QByteArray exportText(const Preset& preset, const QString& format, const Clock& clock, int lutSide) {
    Preset now = presetAt(preset, clock);
    // A fade belongs to a moment of the animation, and not to its look.
    now.grade.fade = 0;
    const QString still =
        preset.animation->keyAndCueCount() == 0
            ? ""
            : QString("\nThe preset is animated. This is its sea at %1 s, which does not change with the keys.")
                  .arg(clock.time);
    if (format == "cube") return gradeAsCube(now, lutSide);
    for (const Language& language : languages) {
        if (format == language.name) return seaAsCode(now, language, still).toUtf8();
    }
    throw std::runtime_error(("the format is " + format + "; it must be " + describeExportFormats()).toStdString());
}

QString describeExportFormats() {
    QStringList code;
    for (const Language& language : languages) code << language.name;
    QStringList maps;
    for (const std::string_view name : SeaMap::names) maps << name.data();
    return code.join(", ") + " for the sea as code; " + maps.join(", ") +
           " for a map of it; cube for the grade; gltf for the shot in 3D; html for a page; or wallpaper for that page "
           "in a .zip";
}

}  // namespace storm
