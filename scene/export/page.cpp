#include "scene/export/page.h"

#include <QBuffer>
#include <QTextBoundaryFinder>

#include "scene/animation/play_range.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/files/files.h"
#include "scene/files/png_text.h"
#include "scene/files/preset_file.h"
#include "scene/model/gltf_writer.h"
#include "scene/render/gl/driver.h"

namespace storm {
namespace {

QByteArray playerFile(const QString& name) { return contentsOf(":/player/" + name); }

/// Cuts between whole characters, since an emoji is several units long.
QString endedWithin(qsizetype units, const QString& words) {
    if (words.size() <= units) return words;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, words);
    characters.setPosition(units);
    return words.left(characters.toPreviousBoundary()) + "…";
}

QByteArray packedModelOf(const Preset& preset) {
    if (!preset.modelLink.loaded) return {};
    const std::string glb = writeGlb(*preset.modelLink.loaded);
    if (glb.size() > maxModelBytes)
        throw ModelError("the model would take more than 256 MiB, the most that a page may hold");
    return QByteArray::fromStdString(glb);
}

}  // namespace

QByteArray posterOf(RenderRequest request) {
    request.size = {1280, 720};

    request.still = {.time = posterTime(request.preset, request.still.time), .view = request.still.view};
    QBuffer jpeg;
    OffscreenRenderer renderer(request.device);
    // It is seen only until the page plays, which is not worth the seconds that `high` takes in software.
    if (isSoftwareDriver()) request.still.quality = Quality::Medium;
    const QImage image = renderer.render(request);
    // A view of the same pixels leaves its text behind.
    QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format())
        .save(&jpeg, "jpg", 75);
    return jpeg.data();
}

void checkWebPlayer() {
    if (!QFile::exists(":/player/page.html"))
        throw std::runtime_error("this build has no web player; run scripts/build-web to get one");
}

QByteArray pageOf(const RenderRequest& request, const PageOptions& options) {
    checkWebPlayer();
    const auto text = [](const std::string& words, const QString& otherwise) {
        return endedWithin(400, words.empty() ? otherwise : QString::fromStdString(words)).toHtmlEscaped().toUtf8();
    };
    // The first four bytes are Qt's own, and the rest is what browsers call deflate.
    const std::map<QByteArray, QByteArray> parts = {
        {"PRESET", encodePreset(forSharing(request.preset)).toBase64()},
        {"MOMENT", stillSettingsJson({.time = request.still.time, .quality = Quality::High, .view = request.still.view})
                       .toBase64()},
        {"NAME", text(request.preset.name, "A storm")},
        {"DESCRIPTION", text(request.preset.description, "")},
        {"STILL", (options.poster.isEmpty() ? posterOf(request) : options.poster).toBase64()},
        {"USE", options.isWallpaper ? "wallpaper" : "page"},
        {"MODEL", packedModelOf(request.preset).toBase64()},
        {"WASM", qCompress(playerFile("engine.wasm"), 9).mid(4).toBase64()},
        {"ENGINE", playerFile("engine.js")},
        {"SCRIPT", playerFile("page.js")}};
    // In one pass, so that nothing in a part is taken for a name.
    QByteArray page;
    const QByteArrayList pieces = playerFile("page.html").split('@');
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        const auto part = parts.find(pieces[i]);
        const bool followsPart = i == 0 || parts.contains(pieces[i - 1]);
        page += part != parts.end() ? part->second : (followsPart ? "" : "@") + pieces[i];
    }
    return page;
}

}  // namespace storm
