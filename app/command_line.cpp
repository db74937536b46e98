#include "app/command_line.h"

#include <QDir>
#include <QRegularExpression>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <system_error>

#include "scene/animation/cues.h"
#include "scene/base/number_text.h"
#include "scene/edit/settings.h"
#include "scene/files/model_file.h"
#include "scene/platform/process.h"
#include "scene/preset/json/json_text.h"
#include "scene/preset/parameter.h"

namespace storm {

CommandLine::CommandLine(QStringList arguments, const QString& summary) : arguments_(std::move(arguments)) {
    parser_.setApplicationDescription(summary);
}

void CommandLine::addOption(const QStringList& names, const QString& help, const QString& valueName,
                            const QString& fallback) {
    parser_.addOption(
        {names, fallback.isEmpty() ? help : help + " The default is " + fallback + ".", valueName, fallback});
}

void CommandLine::addTimeOption() {
    addOption({"time"}, "The scene's time in seconds. The default is 0, the in point, or a PNG's own time.", "T");
}

void CommandLine::addQualityOption() {
    addOption({"quality"},
              "standard, medium, high or film. The default is high, and for what moves in software, standard.", "Q");
}

void CommandLine::addDeviceOption() {
    addOption({"device"}, "What draws: a number or part of a name that `stormahead devices` lists.", "D");
}

void CommandLine::addOscOption() {
    addOption({"osc"},
              "Listens for OSC on this UDP port. Only this machine can reach it, unless HOST names an interface.",
              "[HOST:]PORT");
}

void CommandLine::addSequenceOptions() {
    addOption({"seconds"},
              "The length of a video, a sound or a sequence of frames. By default it runs to the end of the animation.",
              "S");
    addOption({"fps"}, "Its frames for each second, from 1 to 240, such as 24 or 30000/1001.", "N", "30");
    addOption({"loop"}, "Makes the scene repeat exactly after --seconds, which must be 20 or more.");
    addOption({"frames"}, "Makes only these frames, counted from 0, both included.", "A-B");
}

void CommandLine::parse(Presets presets) {
    if (presets != Presets::None) {
        parser_.addPositionalArgument("PRESET",
                                      "A JSON file, an exported PNG or page, or the name of a built-in preset.",
                                      presets == Presets::One ? "[PRESET]" : "PRESET...");
        addOption({"beaufort"}, "Turns the Beaufort dial, from 0 to 12.", "FORCE");
        addOption({"set"}, "Changes a value, such as rain.count=5000. May be repeated.", "KEY=VALUE");
    }
    addOption({"h", "help"}, "Shows this help.");
    addOption({"version"}, "Shows the version.");
    if (!parser_.parse(arguments_)) throw UsageError(parser_.errorText());

    if (has("help") || has("version")) {
        const QString help = parser_.helpText().replace(QRegularExpression("^Usage: .*? \\[options\\]"),
                                                        "Usage: " + arguments_.first() + " [options]");
        print(has("help") ? help.toStdString() : "stormahead " STORMAHEAD_VERSION "\n");
        std::exit(endProcess(0));
    }
    if (presetNames().contains("")) throw UsageError("the name of a preset is empty");
    const qsizetype most = presets == Presets::None ? 0 : 1;
    if (presets != Presets::Many && presetNames().size() > most)
        throw UsageError("unexpected argument " + presetNames().at(most));
}

QString CommandLine::text(const QString& option) const { return texts(option).last(); }

QStringList CommandLine::texts(const QString& option) const {
    if (parser_.values(option).isEmpty()) throw UsageError("--" + option + " is required");
    return parser_.values(option);
}

double CommandLine::number(const QString& option, double min, double max) const {
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (!isNumber || !(value >= min && value <= max))
        refuse(option, text(option), "a number from " + exactText(min) + " to " + exactText(max));
    return value;
}

int CommandLine::whole(const QString& option, int min, int max) const {
    const double value = number(option, min, max);
    if (value != std::floor(value)) refuse(option, text(option), "a whole number");
    return static_cast<int>(value);
}

double CommandLine::rate(const QString& option) const {
    const QStringList parts = text(option).split('/');
    const double value = parts[0].toDouble() / parts.value(1, "1").toDouble();
    if (parts.size() > 2 || !(value >= 1 && value <= 240))
        refuse(option, text(option), "a number from 1 to 240, or a fraction such as 30000/1001");
    return parts.size() == 1 ? exactRate(value) : value;
}

QSize CommandLine::size(const QString& option) const {
    const QStringList sides = text(option).split(QRegularExpression("[xX×]"));
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size.isEmpty() || size.width() > longestSide || size.height() > longestSide) {
        refuse(option, text(option), "WIDTHxHEIGHT, each from 1 to 16384");
    }
    return size;
}

Quality CommandLine::quality() const {
    const std::optional<Quality> named = qualityNamed(text("quality").toLower().toStdString());
    if (!named) refuse("quality", text("quality"), "standard, medium, high or film");
    return *named;
}

bool CommandLine::asksForSequence(const QString& output) const {
    return isSequenceName(output) || has("seconds") || has("fps") || has("loop") || has("frames");
}

std::optional<Sequence> CommandLine::sequence(const QString& output, const RenderRequest& request) const {
    if (!asksForSequence(output)) return std::nullopt;
    const double usual = defaultSeconds(request.preset, request.still, has("loop"));
    if (const PlayRange range = playRange(request.preset); !has("seconds") && usual == 0 && range.hasEnd())
        throw UsageError("--seconds is required, since the animation has ended by then, at " +
                         QString::number(range.end()) + " s");
    const bool isOwnLength = !has("seconds") && usual > 0 && usual <= longestSequence;
    Sequence sequence = {isOwnLength ? usual : number("seconds", 0.001, longestSequence), rate("fps"), has("loop")};
    sequence.loopStart = loopStartFor(request.preset, request.still, sequence.seconds);
    if (has("frames")) {
        const auto range = QRegularExpression(R"(^(\d{1,9})(?:-(\d{1,9}))?$)").match(text("frames"));
        if (!range.hasMatch()) refuse("frames", text("frames"), "A-B, such as 0-299");
        sequence.part = {range.captured(1).toInt(), range.captured(range.lastCapturedIndex()).toInt()};
    }
    return sequence;
}

RenderRequest CommandLine::requestOf(const LoadedPreset& loaded) const {
    RenderRequest request = {.preset = adjusted(loaded.preset), .source = loaded.source};
    request.still = loaded.still.value_or(StillSettings{playRange(request.preset).start});
    if (parser_.optionNames().contains("time")) request.still.time = number("time", -Clock::maxTime, Clock::maxTime);
    if (request.still.view) {
        // A picture is seen through a view of its own, so that is the camera that a setting must change.
        std::vector<std::string> ofCamera = settings();
        std::erase_if(ofCamera, [](const std::string& setting) { return !foldKey(setting).starts_with("camera"); });
        request.still.view = withSettings({.camera = *request.still.view}, ofCamera).preset.camera;
    }
    return request;
}

void CommandLine::refuseAny(const QStringList& options, const QString& why) const {
    for (const QString& option : options) {
        if (has(option)) throw UsageError("--" + option + " is not " + why);
    }
}

void CommandLine::refuse(const QString& option, const QString& value, const std::string& accepted) {
    throw std::runtime_error(("--" + option + " is " + value).toStdString() + "; it must be " + accepted);
}

LoadedPreset CommandLine::load(const QString& name) {
    if (isAmbiguous(name))
        report((name + " is the built-in preset; write ./" + name + " for what has that name in this folder")
                   .toStdString());
    LoadedPreset loaded = loadPreset(name);
    if (const std::string note = describeForeignKeys(loaded.preset); !note.empty())
        report(name.toStdString() + ": " + note);
    return loaded;
}

std::vector<std::string> CommandLine::settings() const {
    std::vector<std::string> settings;
    if (has("beaufort")) settings.push_back("beaufort.force=" + exactText(number("beaufort", 0, 12)));
    for (const QString& setting : parser_.values("set")) settings.push_back(setting.toStdString());
    return settings;
}

Preset CommandLine::adjusted(const Preset& preset) const {
    try {
        // A path that is set counts from the current folder, even if its text is the one that the preset had.
        Preset absolute = preset;
        absolute.ship.model = modelPathOf(preset).toStdString();
        SettingsResult result = settings().empty() ? SettingsResult{absolute} : withSettings(absolute, settings());
        if (result.preset.ship.model == absolute.ship.model) {
            result.preset.ship.model = preset.ship.model;
        } else {
            result.preset.modelLink = {};
            result.preset = withModelFolder(result.preset, QDir::currentPath());
        }
        for (const std::string& notice : {result.notice, describeCrowdedCues(result.preset.animation->cues)}) {
            if (!notice.empty()) report(notice);
        }
        return result.preset;
    } catch (const PresetError& error) {
        throw PresetError(std::string("--set: ") + error.what());
    }
}

Preset CommandLine::withShip(const Preset& preset) {
    Preset result = withModel(preset);
    if (const Model* model = result.modelLink.loaded.get(); model != nullptr && !model->omissions.empty())
        report(describeOmissions(*model).toStdString());
    return result;
}

void print(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write to stdout");
    }
}

void report(const std::string& message) { std::fprintf(stderr, "stormahead: %s\n", message.c_str()); }

void reportFailure(const std::string& message) {
    report(message);
    alertIfUnheard(QString::fromStdString(message));
}

std::string decimal(double number) {
    return QString::number(number, 'f', 6).replace("-0.000000", "0.000000").toStdString();
}

}  // namespace storm
