#include "tests/support/support.h"

#include <unistd.h>
#include <QDir>

#include "scene/animation/keyed_sea.h"
#include "scene/edit/keying.h"
#include "scene/edit/settings.h"
#include "scene/export/references.h"
#include "scene/files/atomic_file.h"
#include "scene/files/files.h"
#include "scene/preset/dial/dial.h"

namespace storm::test {

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    writeOutput(filePath(name), bytes);
    return filePath(name);
}

QStringList Folder::entries() const {
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QString refusalOf(const std::function<void()>& job) {
    try {
        job();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

Outcome run(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            ended ? process.readAllStandardError() : process.errorString()};
}

Outcome stormahead(const QStringList& arguments, const QString& folder) {
    if (isWindows) return run(PROGRAM, arguments, folder);
    return run("env", QStringList{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM=xcb", PROGRAM} + arguments,
               folder);
}

int becomeProgram(char** argv) { return execv(PROGRAM, argv); }

double difference(const QImage& a, const QImage& b) {
    if (a.size() != b.size() || a.isNull()) return 255;
    return meanDifference(a, b, a.rect());
}

std::string firstDifference(const Preset& one, const Preset& other) {
    const QStringList lines = QString::fromStdString(writePreset(one)).split('\n');
    const QStringList others = QString::fromStdString(writePreset(other)).split('\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i] != others.value(i)) return (lines[i] + " against " + others.value(i)).toStdString();
    }
    return one == other ? "" : "they differ in what no file holds";
}

Preset with(const std::vector<std::string>& settings, const Preset& base) {
    return withSettings(base, settings).preset;
}

Preset atForce(double force) {
    Preset preset;
    turnDial(preset, {.force = force});
    return preset;
}

Preset wildestSea() {
    Preset preset = with({"water.chop=2.5"}, atForce(9));
    for (Wave wave : with({"beaufort.direction=120", "beaufort.seed=5", "beaufort.maturity=1"}, atForce(6)).waves) {
        wave.dialNumber = 0;
        wave.amplitude /= 2;
        preset.waves.push_back(wave);
    }
    return preset;
}

Value randomValue(const ParameterInfo& parameter, std::mt19937& random) {
    const auto unit = [&] { return std::generate_canonical<double, 53>(random); };
    const Range& range = parameter.range;
    const double pick = unit();
    const double usual = std::max(std::lerp(range.sliderMin, range.sliderMax, unit()), range.min);
    const double number = pick < 0.17 ? range.min : pick < 0.33 ? range.max : usual;
    switch (parameter.kind) {
        case Kind::Number:
            return number;
        case Kind::Whole:
            return std::floor(number);
        case Kind::Choice:
            return static_cast<double>(random() % parameter.choices.size());
        case Kind::Switch:
            return pick < 0.7;
        case Kind::Color:
            return Color{pick < 0.17 ? 0 : pick < 0.33 ? 0xffffffU : static_cast<std::uint32_t>(random() >> 8U)};
        case Kind::Text:
            return std::array<std::string, 4>{"", "12", "Ægir \"the\" \\ 🌊\n", std::string("\t\0 ", 3)}[random() % 4];
        case Kind::Curve:
            break;
    }
    Curve curve;
    const auto count = static_cast<int>(Curve::minPoints + random() % (Curve::maxPoints - 1));
    for (int i = 0; i < count; ++i) curve.points.push_back({(i + 0.99 * unit()) / count, unit()});
    return curve;
}

Preset animated(const std::string& json, const Preset& base) { return with({"animation=" + json}, base); }

Preset randomlyAnimated(Preset preset, int tracks, std::mt19937& random) {
    const auto time = [&] { return static_cast<double>(random() % 20000) / 1000; };
    Animation& animation = preset.animation.edit();
    for (int track = 0; track < tracks; ++track) {
        const auto& parameter = presetParameters()[random() % presetParameters().size()];
        for (int key = 0; key < 3 && parameter.isKeyable(); ++key)
            setKey(animation, parameter.path(), time(), randomValue(parameter, random));
    }
    for (int key = 0; key < 2 && random() % 3 == 0; ++key)
        setKey(animation, termsPath, time(), asKey(randomPreset(random).waves));
    for (Track& track : animation.tracks) {
        for (Key& key : track.keys) key.ease = static_cast<Ease>(random() % easeNames.size());
    }
    for (int cue = 0; cue < 12; ++cue)
        animation.cues.push_back({time(), static_cast<Cue::Kind>(cue % 4), 20 * time(),
                                  cue % 3 == 0 ? std::optional(time()) : std::nullopt});
    std::ranges::stable_sort(animation.cues, {}, &Cue::time);
    return preset;
}

Preset randomPreset(std::mt19937& random) {
    Preset preset;
    for (const auto& parameter : presetParameters()) parameter.set(preset, randomValue(parameter, random));
    if (preset.foam.start > preset.foam.full) preset.foam.start = preset.foam.full;
    preset.waves.resize(std::array<std::size_t, 4>{0, 1, 7, maxWaves}[random() % 4]);
    for (Wave& wave : preset.waves) {
        for (const auto& parameter : waveParameters()) parameter.set(wave, randomValue(parameter, random));
    }
    return preset;
}

}  // namespace storm::test
