#include "app/commands.h"
#include "app/progress_meter.h"
#include "scene/export/gltf_scene.h"
#include "scene/export/page.h"
#include "scene/export/sea_map.h"
#include "scene/export/text_export.h"
#include "scene/export/wallpaper.h"
#include "scene/files/atomic_file.h"
#include "scene/files/files.h"
#include "scene/sim/sea_stats.h"

namespace storm {
namespace {

void writeSeaMap(const CommandLine& line, SeaMap::Kind kind, RenderRequest request) {
    const QString output = absolutePath(line.text("output"));
    request.size = line.has("size") ? line.size("size") : QSize(1024, 1024);
    const std::optional<Sequence> sequence = line.sequence(output, request);
    ProgressMeter meter;
    const std::string notice = exportMap(request, {kind, line.number("metres", 0.1, 1e6), line.has("tile")}, sequence,
                                         output, [&](Completion done) { meter.advance(done); });
    meter.clear();
    if (sequence && sequence->loops) report(describeLoop(request.preset, sequence->loop()));
    if (!notice.empty()) report(notice);
}

void writeGltfScene(const CommandLine& line, RenderRequest request) {
    line.refuseAny({"tile"}, "for the format gltf");
    const QString output = absolutePath(line.text("output"));
    request.preset = CommandLine::withShip(request.preset);
    if (line.has("size")) request.size = line.size("size");
    ProgressMeter meter;
    const std::string notice = exportGltf(request, line.sequence(output, request), line.number("metres", 0.1, 1e6),
                                          output, [&](Completion done) { meter.advance(done); });
    meter.clear();
    if (!notice.empty()) report(notice);
}

}  // namespace

int exportCommand(CommandLine& line) {
    line.addOption({"format"}, "One of " + describeExportFormats() + ".", "F");
    line.addOption(
        {"o", "output"},
        "The file to write, instead of stdout. A map is an .exr or a .png, or a sequence of them like f%04d.exr. "
        "A glTF scene is a .glb.",
        "FILE");
    line.addTimeOption();
    line.addOption({"size"},
                   "The size of a map, 1024x1024 by default; the side of a LUT, 65 by default; or the shape of a glTF "
                   "camera's picture.",
                   "WxH");
    line.addOption({"metres"}, "The width of a map, or of the sea in a glTF scene.", "M", "512");
    line.addOption({"tile"}, "Moves each term to the nearest that repeats over the map.");
    line.addSequenceOptions();
    line.parse(CommandLine::Presets::One);

    const QString format = line.text("format");
    RenderRequest request = line.request();
    if (format == "gltf") {
        writeGltfScene(line, request);
        return 0;
    }
    if (format == "html" || format == "wallpaper") request.preset = CommandLine::withShip(request.preset);
    if (const auto* name = std::ranges::find(SeaMap::names, format.toStdString()); name != SeaMap::names.end()) {
        writeSeaMap(line, static_cast<SeaMap::Kind>(name - SeaMap::names.begin()), request);
        return 0;
    }
    line.refuseAny({"metres", "tile", "seconds", "fps", "loop", "frames"}, "for the format " + format);
    if (format != "cube") line.refuseAny({"size"}, "for the format " + format);

    if (format == "wallpaper") {
        const QString output = absolutePath(line.text("output"));
        if (!output.endsWith(".zip", Qt::CaseInsensitive))
            refuseToWrite(output, "the name of a wallpaper must end in .zip");
        writeOutput(output, wallpaperOf(request), request.inputs());
        return 0;
    }
    const QByteArray text = format == "html"
                                ? pageOf(request)
                                : exportText(request.preset, format, request.still.clock(),
                                             line.has("size") ? line.whole("size", static_cast<int>(lutSides.min),
                                                                           static_cast<int>(lutSides.max))
                                                              : usualLutSide);
    if (line.has("output")) {
        writeOutput(absolutePath(line.text("output")), text, request.inputs());
    } else {
        print(text.toStdString());
    }
    return 0;
}

}  // namespace storm
