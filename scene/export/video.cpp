#include "scene/export/video.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <map>

#include "scene/audio/audio_block.h"
#include "scene/export/ffmpeg.h"
#include "scene/export/spherical.h"
#include "scene/files/atomic_file.h"

namespace storm {
namespace {

/// Converts with BT.709's matrix, to `pixels` such as yuv420p. Going through 16 bits dithers the colour, which would
/// band in a dark sky. The levels keep sRGB's curve, and are tagged so: Apple's players would brighten BT.709's.
/// ffmpeg 7.1 and later take a stream's colour tags from its frames, and earlier ones from the options.
QString bt709(const QString& pixels = "yuv420p") {
    return "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp,format=" +
           pixels.first(7) + "16le,scale=out_range=tv,format=" + pixels +
           ",setparams=range=tv:color_primaries=bt709:color_trc=iec61966-2-1:colorspace=bt709 -colorspace bt709 "
           "-color_primaries bt709 -color_trc iec61966-2-1 -color_range tv ";
}

QString suffixOf(const QString& path) { return QFileInfo(path).suffix().toLower(); }

bool isSpherical(const Video& video) { return video.isPanorama && suffixOf(video.path) != "gif"; }

QStringList words(const QString& options) { return options.split(' ', Qt::SkipEmptyParts); }

/// The protocol keeps a name from being taken for an option or an address.
QString ffmpegUrlOf(const AtomicFile& output) { return "file:" + output.path(); }

/// How many samples of a loop's end to encode before its start. AAC holds only whole blocks, and silence in the last
/// would be a gap at the seam. The lead makes them come out even, and lets the codec settle.
qint64 aacLead(qint64 loopSamples) {
    constexpr qint64 block = 1024;
    return 3 * block - loopSamples % block;
}

/// Without a `soundCodec`, it is silent.
void encode(const Video& video, QStringList outputs, const QString& soundCodec = {}) {
    if (isSpherical(video)) outputs = roomForSphericalTag(suffixOf(video.path)) + outputs;
    std::optional<AtomicFile> sound;
    if (video.writeSound && !soundCodec.isEmpty()) {
        const bool needsLead = video.loopSeconds > 0 && soundCodec.startsWith("aac");
        const qint64 lead = needsLead ? aacLead(std::llround(video.loopSeconds * sampleRate)) : 0;
        video.writeSound(sound.emplace(video.path), static_cast<double>(lead) / sampleRate);
        // The edit list hides what comes before time 0.
        if (needsLead) outputs = words("-af asetpts=PTS-" + QString::number(lead)) + outputs;
        outputs = (words("-f s16le -ar 48000 -ac 2 -i") << ffmpegUrlOf(*sound)) + words("-c:a " + soundCodec) + outputs;
    }
    Ffmpeg ffmpeg(Ffmpeg::pipedInput(video.size, video.fps, suffixOf(video.path) == "mov") + outputs,
                  video.whileWaiting);
    video.render([&](const QImage& frame) { ffmpeg.feed(frame); });
    ffmpeg.finish();
}

/// An encoder may be listed and still lack its hardware or its library, so each is tried on one frame.
bool canEncode(const QString& encoder, const Video& video) {
    QImage black(256, 256, QImage::Format_RGB888);
    black.fill(0);
    try {
        encode({{}, black.size(), 30, [&](const FrameSink& take) { take(black); }, video.whileWaiting},
               words("-pix_fmt yuv420p -c:v " + encoder + " -f null -"));
        return true;
    } catch (const Ffmpeg::Failure&) {
        return false;
    }
}

QString h264Encoder(const Video& video) {
    // These keep the dither in smooth, dark parts, which the encoder would take for noise.
    if (canEncode("libx264", video)) {
        return "libx264 -crf 15 -aq-mode 3 -aq-strength 1.3 -x264-params "
               "deadzone-inter=2:deadzone-intra=2:dct-decimate=0:fast-pskip=0:deblock=-2,-2:chroma-qp-offset=-4";
    }
    // The others have no constant quality in common, so they get bits to spare.
    constexpr double bitsPerPixel = 0.6;
    const qint64 rate = std::llround(bitsPerPixel * video.size.width() * video.size.height() * video.fps) + 500'000;
    for (const QString name : {"libopenh264", "h264_nvenc", "h264_amf", "h264_mf", "h264_videotoolbox"}) {
        if (canEncode(name, video)) return name + " -b:v " + QString::number(std::min<qint64>(rate, 200'000'000));
    }
    refuseToWrite(video.path,
                  "this ffmpeg has no H.264 encoder that works; choose WebM, with a name that ends in .webm");
}

void encodeMp4(const Video& video, const AtomicFile& output) {
    checkMp4(video.size);
    encode(video, words(bt709() + "-c:v " + h264Encoder(video) + " -movflags +faststart -f mp4") << ffmpegUrlOf(output),
           "aac -b:a 256k");
}

void encodeWebm(const Video& video, const AtomicFile& output) {
    // Any coarser, and the dither in a smooth sky is lost.
    const QString vp9 = "-c:v libvpx-vp9 -crf 14 -b:v 0 -aq-mode 1 -sharpness 7 -cpu-used 4 -row-mt 1 -f webm";
    encode(video, words(bt709() + vp9) << ffmpegUrlOf(output), "libopus -b:a 160k");
}

void encodeMov(const Video& video, const AtomicFile& output) {
    encode(video,
           words(bt709("yuv422p10le") + "-c:v prores_ks -profile:v hq -vendor apl0 -movflags +write_colr -f mov")
               << ffmpegUrlOf(output),
           "pcm_s16le");
}

/// One palette and an ordered dither keep what stands still from flickering. The palette is known only at the end, so
/// the frames wait on disk rather than in memory.
void encodeGif(const Video& video, const AtomicFile& output) {
    const AtomicFile frames(video.path);
    const AtomicFile palette(video.path);
    encode(video, words("-c:v ffv1 -f nut")
                      << ffmpegUrlOf(frames) << words("-vf palettegen -c:v png -f image2pipe") << ffmpegUrlOf(palette));
    // Browsers slow down a GIF of more than 50 frames a second.
    const QString filter =
        QString(video.fps > 50 ? "[0]fps=50[v];[v]" : "[0]") + "[1]paletteuse=dither=bayer:bayer_scale=3";
    Ffmpeg({"-i", ffmpegUrlOf(frames), "-f", "png_pipe", "-i", ffmpegUrlOf(palette), "-lavfi", filter, "-f", "gif",
            ffmpegUrlOf(output)},
           video.whileWaiting)
        .finish();
}

}  // namespace

void writeVideo(const Video& video) {
    const QString format = suffixOf(video.path);
    AtomicFile output(video.path);
    try {
        using Encoder = void (*)(const Video&, const AtomicFile&);
        const std::map<QString, Encoder> encoders = {
            {"gif", encodeGif}, {"mp4", encodeMp4}, {"mov", encodeMov}, {"webm", encodeWebm}};
        encoders.at(format)(video, output);
    } catch (const Ffmpeg::Failure& failure) {
        // Temporary files mean nothing to the user.
        const QString folder = QRegularExpression::escape("file:" + QFileInfo(output.path()).path());
        refuseToWrite(video.path,
                      "ffmpeg failed: " +
                          QString(failure.what()).replace(QRegularExpression(folder + R"(/[-.\w]+)"), "its output"));
    }
    if (isSpherical(video) && !tagAsSpherical(output.path(), format))
        output.setAside("the tag of a panorama cannot be put in what this ffmpeg made");
    output.publish();
}

void checkMp4(QSize size) {
    if (size.width() % 2 != 0 || size.height() % 2 != 0)
        throw std::runtime_error("the width and the height of an MP4 must be even");
}

}  // namespace storm
