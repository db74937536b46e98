#include "ui/export/export_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QSettings>

#include "scene/export/file_formats.h"
#include "scene/export/offscreen_renderer.h"
#include "ui/document/document.h"
#include "ui/view/overlay.h"
#include "ui/view/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/dock.h"
#include "ui/widgets/notice_bar.h"

namespace storm {
namespace {

/// The file dialog has only asked about the pattern, which is not the name of any file.
bool mayReplaceFrames(QWidget& window, const QString& pattern, const Sequence& sequence) {
    const std::vector<int> existing = framesOnDisk(pattern);
    return existing.empty() || existing.front() >= sequence.frameCount() ||
           ask(window, QFileInfo(frameName(pattern, existing.front())).fileName() + " exists. Replace the frames?",
               QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

/// A still or a video may be given the suffix of another format of its kind.
QString patternsFor(const QString& suffix) {
    const std::optional<FileFormat> chosen = formatOf("name." + suffix);
    // Linear light is not a picture to show, so an EXR has no alternative, and is none.
    if (!chosen || chosen->depth == PixelFormat::LinearHalf) return "*." + suffix;
    QStringList patterns;
    for (const FileFormat& format : fileFormats) {
        if (format.kind == chosen->kind && format.depth != PixelFormat::LinearHalf)
            patterns << QString("*.") + format.suffix;
    }
    return patterns.join(' ');
}

}  // namespace

ExportActions::ExportActions(Document& document, Transport& transport, Viewport& viewport, NoticeBar& bar)
    : document_(document),
      transport_(transport),
      viewport_(viewport),
      panel_(new ExportPanel(document, transport, viewport)),
      dock_(makeDock("Export", panel_)),
      jobs_(new JobQueue) {
    panel_->setMinimumWidth(14 * panel_->fontMetrics().height());
    connect(dock_, &QDockWidget::visibilityChanged, panel_, &ExportPanel::setPreviewing);
    connect(panel_, &ExportPanel::jobRequested, this, [this] { place(panel_->job()); });
    connect(jobs_, &JobQueue::remarked, &bar, [&bar](const QString& remark) { bar.post(remark); });
    connect(jobs_, &JobQueue::made, &viewport,
            [&viewport](const QString& name) { announce(viewport, "Made " + name); });
}

void ExportActions::addTo(QMenu& menu) { menu.addAction("&Export…", Qt::CTRL | Qt::Key_E, this, &ExportActions::open); }

void ExportActions::copyPicture() {
    const auto image = std::make_shared<QImage>();
    const auto draw = [image, request = requestOf(document_, transport_, viewport_)](const Progress& progress) {
        *image = OffscreenRenderer(request.device).render(request, progress);
        return std::string();
    };
    jobs_->add({"the picture for the clipboard", draw, [image] { QApplication::clipboard()->setImage(*image); }});
}

void ExportActions::open() {
    dock_->window()->setWindowState(dock_->window()->windowState() & ~Qt::WindowFullScreen);

    dock_->show();
    dock_->raise();
    panel_->setPreviewing(true);
    panel_->setFocus();
}

void ExportActions::place(const ExportJob& job) {
    QString path = askForFile(job.format);
    if (path.isEmpty()) return;
    if (job.format.isNumbered() && !isSequenceName(path)) path.insert(path.lastIndexOf('.'), "-%04d");
    if (job.format.isNumbered() && !mayReplaceFrames(*viewport_.window(), path, job.sequence)) return;
    // In software, the scene and the job would share the same few cores.
    if (job.format.isPicture() && viewport_.isSoftware()) transport_.setPaused(true);
    jobs_->add({QFileInfo(path).fileName(), [job, path](const Progress& progress) { return job.run(path, progress); }});
}

QString ExportActions::askForFile(const ExportFormat& format) {
    QSettings settings;
    const QDir folder(settings.value("exportFolder", QDir::homePath()).toString());
    const QString name = fileNameFor(document_.title()) + (format.isMap() ? QString("-") + format.name : "") +
                         (format.isNumbered() ? "-%04d." : ".") + format.suffix;
    const QString patterns =
        format.isNumbered() ? QString("*.") + format.suffix : patternsFor(QFileInfo(name).suffix());
    QString path =
        askWhereToSave(*viewport_.window(), "Export", folder.filePath(name), format.label + (" (" + patterns + ")"));
    if (!path.isEmpty()) settings.setValue("exportFolder", QFileInfo(path).path());
    return path;
}

}  // namespace storm
