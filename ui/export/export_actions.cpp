#include "ui/export/export_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QSettings>

#include "scene/io/output.h"
#include "scene/io/studio.h"
#include "scene/params/schema.h"
#include "ui/document/document.h"
#include "ui/export/background_job.h"
#include "ui/view/overlay.h"
#include "ui/view/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice_bar.h"

namespace storm {
namespace {

/// The file dialog has only asked about the pattern, which is not the name of any file.
bool mayReplaceFrames(QWidget& window, const QString& pattern, const Film& film) {
    const std::vector<int> existing = framesOnDisk(pattern);
    return existing.empty() || existing.front() >= film.frameCount() ||
           ask(window, QFileInfo(frameName(pattern, existing.front())).fileName() + " exists. Replace the frames?",
               QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

/// A still or a video may be given the suffix of another format of its kind.
QString patternsFor(const QString& suffix) {
    for (const QString kind : {"*.png *.jpg *.jpeg *.bmp", "*.mp4 *.webm *.gif"}) {
        if (kind.split(' ').contains("*." + suffix)) return kind;
    }
    return "*." + suffix;
}

}  // namespace

ExportActions::ExportActions(Document& document, Transport& transport, Viewport& viewport, NoticeBar& bar)
    : document_(document), transport_(transport), viewport_(viewport), bar_(bar) {}

void ExportActions::addTo(QMenu& menu) {
    menu.addAction("&Export Still…", Qt::CTRL | Qt::Key_E, this, [this] { openDialog(ExportDialog::Kind::Still); });
    menu.addAction("Export &Video…", Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                   [this] { openDialog(ExportDialog::Kind::Video); });
    QMenu& code = *menu.addMenu("Export Sea as &Code");
    for (const TextFormat& format : textFormats) {
        const auto write = [this, &format] { writeText(format); };
        QByteArray(format.name) == "cube" ? menu.addAction("Export Grade as &LUT…", this, write)
                                          : code.addAction(QString(format.label) + "…", this, write);
    }
    menu.addAction("Export &JSON Schema…", this, [this] {
        const QString path = askForFile("JSON Schema", ".schema.json");
        if (!path.isEmpty())
            run(QFileInfo(path).fileName(), [&](const Progress&) {
                writeOutput(path, QByteArray::fromStdString(jsonSchema()), document_.saved().source);
            });
    });
}

void ExportActions::copyPicture() {
    QImage image;
    const Shot shot = shotOf(document_, transport_, viewport_);
    if (run("the picture for the clipboard",
            [&](const Progress& progress) { image = Studio(shot.device).shoot(shot, progress); })) {
        QApplication::clipboard()->setImage(image);
    }
}

void ExportActions::openDialog(ExportDialog::Kind kind) {
    if (dialog_) dialog_->reject();
    dialog_ = new ExportDialog(kind, document_, transport_, viewport_);
    connect(dialog_, &QDialog::accepted, this, [this, kind] { render(*dialog_, kind == ExportDialog::Kind::Video); });
    dialog_->show();
}

void ExportActions::render(const ExportDialog& dialog, bool isVideo) {
    // Taken now, since the scene plays on while a name is chosen.
    const auto finish = [this, isVideo, shot = dialog.shot(), film = dialog.film(), suffix = dialog.suffix()] {
        QString path = askForFile(suffix.toUpper(), (isVideo && suffix == "png" ? "-%04d." : ".") + suffix);
        if (path.isEmpty()) return;
        if (isVideo && suffix == "png" && !isFilmName(path)) path.insert(path.lastIndexOf('.'), "-%04d");
        if (isVideo && suffix == "png" && !mayReplaceFrames(*viewport_.window(), path, film)) return;
        std::string notice;
        run(QFileInfo(path).fileName(), [&](const Progress& progress) {
            if (!isVideo) return exportStill(shot, path, progress);
            notice = exportFilm(shot, film, path, progress);
        });
        if (!notice.empty()) bar_.post(QString::fromStdString(notice));
    };
    QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
}

void ExportActions::writeText(const TextFormat& format) {
    const QString path = askForFile(format.label, QString(".") + format.suffix);
    const Preset preset = document_.preset();
    if (!path.isEmpty())
        run(QFileInfo(path).fileName(),
            [&](const Progress&) { writeOutput(path, exportText(preset, format.name), document_.saved().source); });
}

QString ExportActions::askForFile(const QString& label, const QString& ending) {
    QSettings settings;
    const QDir folder(settings.value("exportFolder", QDir::homePath()).toString());
    QString path =
        askWhereToSave(*viewport_.window(), "Export", folder.filePath(fileNameFor(document_.title()) + ending),
                       label + " (" + patternsFor(QFileInfo(ending).suffix()) + ")");
    if (!path.isEmpty()) settings.setValue("exportFolder", QFileInfo(path).path());
    return path;
}

bool ExportActions::run(const QString& what, const std::function<void(const Progress&)>& job) {
    // The scene would only slow the job down.
    const bool wasPaused = transport_.isPaused();
    transport_.setPaused(true);
    bool succeeded = false;
    try {
        runInBackground(*viewport_.window(), "Making " + what, job);
        succeeded = true;
    } catch (const std::exception& error) {
        bar_.post("Making " + what + ": " + QString::fromStdString(describe(error)));
    }
    if (succeeded) announce(viewport_, "Made " + what);
    transport_.setPaused(wasPaused);
    return succeeded;
}

}  // namespace storm
