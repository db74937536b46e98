#include "ui/disk_monitor.h"

#include <QFileInfo>

#include "ui/widgets/notice_bar.h"

namespace storm {
namespace {

constexpr int pollMilliseconds = 200;

std::optional<QByteArray> contentsOf(const QString& path) {
    try {
        // Reading a pipe a second time would block.
        if (QFileInfo(path).isFile()) return readPresetBytes(path);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

DiskMonitor::DiskMonitor(Document& document, NoticeBar& bar, std::function<LoadedPreset()> reload)
    : document_(document), bar_(bar), reload_(std::move(reload)) {
    const auto follow = [this] {
        const LoadedPreset& saved = document_.saved();
        if (saved.path == known_.path && saved.bytes == known_.bytes) return;
        known_ = saved;
        seen_ = saved.bytes;
        settled_ = true;
        withdrawNotice();
        QFileInfo(saved.path).isFile() ? timer_.start(pollMilliseconds) : timer_.stop();
    };
    follow();
    connect(&document, &Document::changed, this, follow);
    connect(&timer_, &QTimer::timeout, this, &DiskMonitor::poll);
}

void DiskMonitor::poll() {
    // A file is taken only once two looks agree, since the first may catch it half written.
    const std::optional<QByteArray> now = contentsOf(known_.path);
    if (std::exchange(seen_, now) != now) {
        settled_ = false;
    } else if (!std::exchange(settled_, true)) {
        withdrawNotice();
        if (!now) return post(QFileInfo(known_.path).fileName() + " can no longer be read. Save writes it again.");
        if (*now != known_.bytes) take(*now);
    }
}

void DiskMonitor::take(const QByteArray& bytes) {
    const QString name = QFileInfo(known_.path).fileName();
    try {
        const LoadedPreset loaded =
            reload_ ? reload_() : LoadedPreset{decodePreset(bytes, name), known_.path, bytes, {}, known_.path};
        const auto reload = [this, loaded] { document_.reload("Reload", loaded); };
        if (!document_.isModified() || loaded.preset == document_.preset()) return reload();
        bar_.post(name + " has changed on disk, and you have unsaved edits.",
                  {{"Reload", reload}, {"Keep My Edits", {}}});
        posted_ = bar_.message();
    } catch (const std::runtime_error& error) {
        post(error.what());
    }
}

void DiskMonitor::post(const QString& message) {
    bar_.post(message);
    posted_ = bar_.message();
}

void DiskMonitor::withdrawNotice() {
    if (bar_.message() == posted_) bar_.hide();
}

}  // namespace storm
