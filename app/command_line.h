#pragma once

#include <QCommandLineParser>
#include <QSize>
#include <stdexcept>

#include "scene/io/film.h"
#include "scene/io/preset_file.h"
#include "scene/sim/clock.h"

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
    void addFilmOptions();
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
    /// The film that the options or the `output`'s name ask for, if they do. It lasts as long as the animation by
    /// default.
    [[nodiscard]] std::optional<Film> film(const QString& output, const Preset& preset) const;
    [[nodiscard]] std::string device() const { return parser_.value("device").toStdString(); }
    /// --time, or else a picture's own time, or else the in point of `preset`; in the picture's loop, if it has one.
    [[nodiscard]] Clock start(const LoadedPreset& loaded, const Preset& preset) const;
    [[noreturn]] static void refuse(const QString& option, const QString& value, const std::string& accepted);

    [[nodiscard]] QStringList presetNames() const { return parser_.positionalArguments(); }
    /// Loads the preset that was named, and mentions any foreign keys in it.
    [[nodiscard]] LoadedPreset load() const { return load(presetNames().value(0)); }
    [[nodiscard]] static LoadedPreset load(const QString& name);
    /// Applies --beaufort and --set.
    [[nodiscard]] Preset adjusted(const Preset& preset) const;
    [[nodiscard]] Preset preset() const { return adjusted(load().preset); }

private:
    QStringList arguments_;
    QCommandLineParser parser_;
};

/// Writes a result to stdout. Throws if it cannot.
void print(const std::string& text);
/// Writes a message to stderr.
void report(const std::string& message);

/// A number with six decimals, in any locale.
std::string decimal(double number);

}  // namespace storm
