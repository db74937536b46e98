#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <random>

#include "scene/files/files.h"
#include "scene/files/preset_file.h"
#include "scene/preset/parameter.h"

/// Passes if `actual` is within `tolerance` of `expected`, and shows both if not.
#define VERIFY_NEAR(actual, expected, tolerance)             \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), \
             qPrintable(QString("%1 is not %2").arg(actual).arg(expected)))

/// These wait for as long as a busy machine could need.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, storm::test::patience)
#define AWAIT_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, storm::test::patience)

#define VERIFY_CONTAINS(text, part)                        \
    do {                                                   \
        const QString& whole = (text);                     \
        QVERIFY2(whole.contains(part), qPrintable(whole)); \
    } while (false)

namespace storm::test {

/// In milliseconds. Only a test that has failed waits this long.
inline constexpr int patience = 240000;

inline const bool isWindows = QSysInfo::kernelType() == "winnt";

/// A folder that goes at the end of the test.
class Folder : public QTemporaryDir {
public:
    QString write(const QString& name, const QByteArray& bytes) const;  // NOLINT(modernize-use-nodiscard)
    /// Hidden ones too.
    [[nodiscard]] QStringList entries() const;
};

/// The message that `job` throws, or nothing.
QString refusalOf(const std::function<void()>& job);

struct Outcome {
    int status = 0;
    QByteArray out;
    QString err;
};
Outcome run(const QString& program, const QStringList& arguments, const QString& folder = {});
/// Runs our own program, without a display.
Outcome stormahead(const QStringList& arguments, const QString& folder = {});

/// Runs our own program with these arguments in place of this one. It returns only if that fails.
int becomeProgram(char** argv);

/// The mean difference of the channels, from 0 to 255.
double difference(const QImage& a, const QImage& b);

/// The first line in which the files of two presets differ, or nothing.
std::string firstDifference(const Preset& one, const Preset& other);

/// The default preset with settings such as "rain.count=0".
Preset with(const std::vector<std::string>& settings, const Preset& base = {});
Preset atForce(double force);
/// Two of the dial's seas across each other: all the terms and all the chop that there can be.
Preset wildestSea();

/// Any value that the parameter accepts. A third of the numbers are at one end of their range.
Value randomValue(const ParameterInfo& parameter, std::mt19937& random);
Preset randomPreset(std::mt19937& random);
/// With a few keys on this many tracks, and some cues, all within 20 seconds.
Preset randomlyAnimated(Preset preset, int tracks, std::mt19937& random);
/// The preset with an animation that is given as JSON.
Preset animated(const std::string& json, const Preset& base = {});

}  // namespace storm::test
