#include "app/commands.h"
#include "app/progress_meter.h"
#include "scene/export/file_formats.h"
#include "scene/export/still.h"
#include "scene/files/files.h"
#include "scene/sim/sea_stats.h"

namespace storm {
namespace {

RenderRequest readRequest(const CommandLine& line, const QString& output) {
    const LoadedPreset loaded = line.load();
    RenderRequest request = line.requestOf(loaded);
    request.preset = CommandLine::withShip(request.preset);
    request.size = line.size("size");
    request.device = line.device();
    if (!line.has("time") && !loaded.still && !line.asksForSequence(output))
        request.still.time = unfadedTime(request.preset, request.still.time);
    if (line.has("quality")) request.still.quality = line.quality();
    if (line.has("supersample")) request.still.supersampling = line.whole("supersample", 1, maxSupersampling);
    if (line.has("projection")) {
        const QString projection = line.text("projection").toLower();
        if (projection != "equirect" && projection != "perspective")
            CommandLine::refuse("projection", projection, "perspective or equirect");
        request.still.isPanorama = projection == "equirect";
    }
    if (request.still.isPanorama && !line.has("size")) request.size = {4096, 2048};
    if (request.still.isPanorama) line.refuseAny({"layers"}, "for a panorama");
    if (!output.endsWith(".exr", Qt::CaseInsensitive)) line.refuseAny({"layers"}, "for any file but an .exr");
    request.hasLayers = line.has("layers");
    return request;
}

}  // namespace

int renderCommand(CommandLine& line) {
    line.addOption({"o", "output"},
                   "A still: " + listSuffixes(FileFormat::Kind::Still) +
                       ". A video: " + listSuffixes(FileFormat::Kind::Video) +
                       ", or numbered stills like f%04d.png. A sound: " + listSuffixes(FileFormat::Kind::Sound) + ".",
                   "FILE");
    line.addOption({"size"}, "The size in pixels; for a panorama, 4096x2048 unless it is given.", "WxH", "1920x1080");
    line.addTimeOption();
    line.addQualityOption();
    line.addDeviceOption();
    line.addOption({"supersample"}, "Samples for each pixel, each way, from 1 to 4.", "N");
    line.addOption({"projection"}, "perspective, or equirect for the whole sphere.", "P");
    line.addOption({"layers"}, "Adds depth, and masks of the ship, the sea and the sky, to an EXR.");
    line.addSequenceOptions();
    line.addOption({"mute"}, "Leaves the sound out of a video.");
    line.parse(CommandLine::Presets::One);

    const QString output = absolutePath(line.text("output"));
    if (isNameOf(FileFormat::Kind::Sound, output))
        line.refuseAny({"size", "quality", "supersample", "projection", "device"}, "for a sound");
    ProgressMeter meter;
    const RenderRequest request = readRequest(line, output);
    std::optional<Sequence> sequence = line.sequence(output, request);
    const Progress progress = [&](Completion done) { meter.advance(done); };
    if (!sequence) {
        exportStill(request, output, progress);
        return 0;
    }
    sequence->isMuted = line.has("mute");
    checkSequence(*sequence, request.preset);
    if (sequence->loops) report(describeLoop(request.preset, sequence->loop()));
    const std::string notice = exportSequence(request, *sequence, output, progress);
    meter.clear();
    if (!notice.empty()) report(notice);
    return 0;
}

}  // namespace storm
