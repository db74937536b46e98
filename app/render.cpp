#include "app/commands.h"
#include "app/meter.h"
#include "scene/export/file_formats.h"
#include "scene/export/still.h"
#include "scene/files/files.h"
#include "scene/sim/sea_stats.h"

namespace storm {
namespace {

Shot readShot(const CommandLine& line, const QString& output) {
    const LoadedPreset loaded = line.load();
    Shot shot = line.shotOf(loaded);
    shot.size = line.size("size");
    shot.device = line.device();
    if (!line.has("time") && !loaded.moment && !line.asksForFilm(output))
        shot.moment.time = unfadedTime(shot.preset, shot.moment.time);
    if (line.has("quality")) shot.moment.quality = line.quality();
    if (line.has("supersample")) shot.moment.supersampling = line.whole("supersample", 1, mostSupersampling);
    if (line.has("projection")) {
        const QString projection = line.text("projection").toLower();
        if (projection != "equirect" && projection != "perspective")
            CommandLine::refuse("projection", projection, "perspective or equirect");
        shot.moment.isPanorama = projection == "equirect";
    }
    if (shot.moment.isPanorama && !line.has("size")) shot.size = {4096, 2048};
    return shot;
}

}  // namespace

int renderCommand(CommandLine& line) {
    line.addOption({"o", "output"},
                   "A still: " + listSuffixes(FileFormat::Kind::Still) +
                       ". A film: " + listSuffixes(FileFormat::Kind::Video) +
                       ", or numbered stills like f%04d.png. A sound: " + listSuffixes(FileFormat::Kind::Sound) + ".",
                   "FILE");
    line.addOption({"size"}, "The size in pixels; for a panorama, 4096x2048 unless it is given.", "WxH", "1920x1080");
    line.addTimeOption();
    line.addQualityOption();
    line.addDeviceOption();
    line.addOption({"supersample"}, "Samples for each pixel, each way, from 1 to 4.", "N");
    line.addOption({"projection"}, "perspective, or equirect for the whole sphere.", "P");
    line.addFilmOptions();
    line.addOption({"mute"}, "Leaves the sound out of a video.");
    line.parse(CommandLine::Presets::One);

    const QString output = absolutePath(line.text("output"));
    if (isNameOf(FileFormat::Kind::Sound, output))
        line.refuseAny({"size", "quality", "supersample", "projection", "device"}, "for a sound");
    Meter meter;
    const Shot shot = readShot(line, output);
    std::optional<Film> film = line.film(output, shot);
    const Progress progress = [&](double done) { meter.advance(done); };
    if (!film) {
        exportStill(shot, output, progress);
        return 0;
    }
    film->isMuted = line.has("mute");
    checkFilm(*film, shot.preset);
    if (film->loops) report(describeLoop(shot.preset, film->loop()));
    const std::string notice = exportFilm(shot, *film, output, progress);
    meter.clear();
    if (!notice.empty()) report(notice);
    return 0;
}

}  // namespace storm
