#pragma once

#include <QCommandLineParser>
#include <QSize>
#include <stdexcept>

#include "scene/base/clock.h"
#include "scene/export/sequence.h"
#include "scene/files/preset_file.h"

namespace storm {

/// The command was called wrongly, as opposed to being given a bad file or value.
struct UsageError : std::runtime_error {
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The arguments of one command. A command declares its options, parses, and then asks for their values.
class CommandLine {
public:
    /// How many presets a command takes.
    enum class Presets { None, One, Many };

    CommandLine(QStringList arguments, const QString& summary);

    void addOption(const QStringList& names, const QString& help, const QString& valueName = {},
                   const QString& fallback = {});
    void addTimeOption();
    void addQualityOption();
    void addDeviceOption();
    void addOscOption();
    void addSequenceOptions();
    /// Prints the help and exits if that was asked for.
    void parse(Presets presets);

    [[nodiscard]] bool has(const QString& option) const { return parser_.isSet(option); }
    [[nodiscard]] QString text(const QString& option) const;
    [[nodiscard]] QStringList texts(const QString& option) const;
    [[nodiscard]] double number(const QString& option, double min, double max) const;
    [[nodiscard]] int whole(const QString& option, int min, int max) const;
    /// Frames a second, as a number or a fraction.
    [[nodiscard]] double rate(const QString& option) const;
    [[nodiscard]] QSize size(const QString& option) const;
    [[nodiscard]] Quality quality() const;
    /// The sequence that the options or the `output`'s name ask for, if they do.
    [[nodiscard]] std::optional<Sequence> sequence(const QString& output, const RenderRequest& request) const;
    [[nodiscard]] bool asksForSequence(const QString& output) const;
    /// Throws if any of these options was given. `why` completes "--size is not ...".
    void refuseAny(const QStringList& options, const QString& why) const;
    [[nodiscard]] std::string device() const { return parser_.value("device").toStdString(); }
    /// The preset with its settings, at --time, or else at a picture's own time, or else at its in point.
    [[nodiscard]] RenderRequest request() const { return requestOf(load()); }
    [[nodiscard]] RenderRequest requestOf(const LoadedPreset& loaded) const;
    [[noreturn]] static void refuse(const QString& option, const QString& value, const std::string& accepted);

    [[nodiscard]] QStringList presetNames() const { return parser_.positionalArguments(); }
    /// Loads the preset that was named, and mentions any foreign keys in it.
    [[nodiscard]] LoadedPreset load() const { return load(presetNames().value(0)); }
    [[nodiscard]] static LoadedPreset load(const QString& name);
    /// Applies --beaufort and --set, and mentions any cues that have no room.
    [[nodiscard]] Preset adjusted(const Preset& preset) const;
    /// Loads its model too, and mentions what of that is left out.
    [[nodiscard]] static Preset withShip(const Preset& preset);

private:
    [[nodiscard]] std::vector<std::string> settings() const;

    QStringList arguments_;
    QCommandLineParser parser_;
};

/// Writes a result to stdout. Throws if it cannot.
void print(const std::string& text);
/// Writes a message to stderr.
void report(const std::string& message);
/// The same for why the program ends. It also reaches a user who started it with a double click.
void reportFailure(const std::string& message);

/// A number with six decimals, in any locale.
std::string decimal(double number);

}  // namespace storm
