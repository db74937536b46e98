#include "ui/document/disk_monitor.h"

#include <QFileInfo>

#include "ui/widgets/notice_bar.h"

namespace storm {
namespace {

constexpr int pollMilliseconds = 200;

std::optional<QByteArray> presentBytes(const QString& path) {
    try {
        // Reading a pipe a second time would block.
        if (QFileInfo(path).isFile()) return readPresetBytes(path);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

DiskMonitor::DiskMonitor(Document& document, NoticeBar* bar, std::function<LoadedPreset()> reload)
    : document_(document), bar_(bar), reload_(std::move(reload)) {
    const auto follow = [this] {
        const LoadedPreset& saved = document_.saved();
        if (saved.path == known_.path && saved.bytes == known_.bytes) return;
        known_ = saved;
        seen_ = saved.bytes;
        settled_ = true;
        withdraw();
        if (QFileInfo(saved.path).isFile()) {
            timer_.start(pollMilliseconds);
        } else {
            timer_.stop();
        }
    };
    follow();
    connect(&document, &Document::changed, this, follow);
    connect(&timer_, &QTimer::timeout, this, &DiskMonitor::poll);
}

void DiskMonitor::poll() {
    // A file is taken only once two looks agree, since the first may catch it half written.
    const std::optional<QByteArray> now = presentBytes(known_.path);
    if (std::exchange(seen_, now) != now) {
        settled_ = false;
    } else if (!std::exchange(settled_, true)) {
        withdraw();
        document_.setFileLost(false);
        if (!now)
            return reportLoss(QFileInfo(known_.path).fileName() + " can no longer be read." +
                              (bar_ != nullptr ? " Save writes it again." : ""));
        if (*now != known_.bytes) take(*now);
    }
}

void DiskMonitor::take(const QByteArray& bytes) {
    const QString name = QFileInfo(known_.path).fileName();
    try {
        const LoadedPreset loaded = reload_ ? reload_() : presetInFile(bytes, known_.path, name);
        const auto reload = [this, loaded] { document_.reload("Reload", loaded); };
        if (bar_ == nullptr || !document_.isModified() || loaded.preset == document_.preset()) return reload();
        posted_ = name + " has changed on disk, and you have unsaved edits.";
        bar_->ask(posted_, {{"Reload", reload}, {"Keep My Edits", {}}});
    } catch (const std::runtime_error& error) {
        reportLoss(error.what());
    }
}

void DiskMonitor::reportLoss(const QString& message) {
    document_.setFileLost(true);
    if (bar_ != nullptr) return bar_->post(posted_ = message);
    std::fprintf(stderr, "stormahead: %s\n", qUtf8Printable(message));
}

void DiskMonitor::withdraw() {
    if (bar_ != nullptr) bar_->withdraw(posted_);
}

}  // namespace storm
