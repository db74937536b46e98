#include "ui/document/recovery.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QUuid>

#include "scene/files/atomic_file.h"
#include "scene/files/files.h"
#include "scene/files/model_file.h"
#include "ui/document/file_actions.h"
#include "ui/document/places.h"
#include "ui/widgets/notice_bar.h"

namespace storm {
namespace {

QDir folder() { return places::data("recovery"); }

struct LostWork {
    LoadedPreset saved;
    Preset edited;
};

LostWork readLostWork(const QString& path) {
    const QJsonObject json = QJsonDocument::fromJson(contentsOf(path)).object();
    // The file's old bytes come back too, so that Save still notices if it has changed since.
    return {{.preset = decodePreset(json["saved"].toString().toUtf8(), path),
             .path = json["path"].toString(),
             .bytes = QByteArray::fromBase64(json["bytes"].toString().toLatin1()),
             .source = json["source"].toString()},
            decodePreset(json["edited"].toString().toUtf8(), path)};
}

}  // namespace

RecoveryFile::RecoveryFile()
    : path_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")), lock_(path_ + ".lock") {
    lock_.tryLock();
}

void RecoveryFile::write(const LoadedPreset& saved, const Preset& edited) const {
    const QJsonObject json = {{"edited", QString(encodePreset(withModelPathFrom(edited, {})))},
                              {"saved", QString(encodePreset(withModelPathFrom(saved.preset, {})))},
                              {"path", saved.path},
                              {"source", saved.source},
                              {"bytes", QString(saved.bytes.toBase64())}};
    writeOutput(path_, QJsonDocument(json).toJson());
}

void RecoveryFile::remove() const { QFile::remove(path_); }

QString RecoveryFile::warningFor(const std::exception& error) {
    return QString("Unsaved edits would not survive a crash. ") + error.what();
}

Recovery::Recovery(Document& document, FileActions& files, NoticeBar& bar)
    : document_(document), files_(files), bar_(bar) {
    delay_.setSingleShot(true);
    delay_.setInterval(400);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, this, [this] {
        isDiscarded_ = false;
        if (!delay_.isActive()) delay_.start();
    });
}

Recovery::~Recovery() {
    try {
        if (!isDiscarded_) copyEdits();
    } catch (const std::exception& error) {
        // The window is going, so there is nowhere else to say it.
        qWarning("%s", error.what());
    }
}

void Recovery::discard() {
    isDiscarded_ = true;
    delay_.stop();
    file_.remove();
}

void Recovery::copyEdits() const {
    if (document_.isModified()) {
        file_.write(document_.saved(), document_.preset());
    } else {
        file_.remove();
    }
}

bool Recovery::write() {
    try {
        copyEdits();
        return true;
    } catch (const std::exception& error) {
        if (!std::exchange(hasWarned_, true)) bar_.post(RecoveryFile::warningFor(error));
        return false;
    }
}

void Recovery::offer() {
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString path = file.filePath();
        // However old a lock is, it holds while its owner lives.
        offerLock_.emplace(path + ".lock").setStaleLockTime(0);
        if (path == file_.path() || !offerLock_->tryLock()) continue;
        try {
            const LostWork work = readLostWork(path);
            const auto restore = [this, work, path] {
                if (!files_.mayDrop()) return offer();
                document_.open(work.saved);
                document_.edit("Restore Unsaved Edits", [&](Preset& preset) { preset = work.edited; });
                if (write()) finishOffer(path);
            };
            return bar_.ask("Stormahead closed with unsaved edits to “" + titleOf(work.edited, work.saved.path) +
                                "”, on " + QLocale().toString(file.lastModified(), QLocale::ShortFormat) + ".",
                            {{"Restore", restore}, {"Discard", [this, path] { finishOffer(path); }}, {"Later", {}}});
        } catch (const std::runtime_error& error) {
            qWarning("%s", error.what());
        }
    }
    offerLock_.reset();
}

void Recovery::finishOffer(const QString& path) {
    QFile::remove(path);
    offer();
}

}  // namespace storm
