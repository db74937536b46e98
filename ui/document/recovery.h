#pragma once

#include <QLockFile>
#include <QTimer>

#include "scene/files/preset_file.h"
#include "ui/document/document.h"

namespace storm {

class FileActions;
class NoticeBar;

/// A file for one preset's unsaved edits. It is locked while this lives, so that no other window offers it as lost.
class RecoveryFile {
public:
    RecoveryFile();

    [[nodiscard]] const QString& path() const { return path_; }
    /// Throws if it fails.
    void write(const LoadedPreset& saved, const Preset& edited) const;
    void remove() const;
    /// What to tell the user when `write` has failed.
    static QString warningFor(const std::exception& error);

private:
    QString path_;
    QLockFile lock_;
};

/// Keeps a copy of unsaved edits on disk, and offers back those of a run that never closed.
class Recovery : public QObject {
public:
    Recovery(Document& document, FileActions& files, NoticeBar& bar);
    /// Brings the copy up to date, unless it has been discarded.
    ~Recovery() override;

    /// Removes the copy, once the user has saved the edits or given them up.
    void discard();

    /// Offers the latest lost edits, and after an answer, any before them.
    void offer();

private:
    /// The first throws if it fails. The second warns the user once, and returns false.
    void copyEdits() const;
    bool write();
    void finishOffer(const QString& path);

    Document& document_;
    FileActions& files_;
    NoticeBar& bar_;
    RecoveryFile file_;
    /// Held on the file that is on offer, so that no other window offers it too.
    std::optional<QLockFile> offerLock_;
    QTimer delay_;
    bool hasWarned_ = false;
    bool isDiscarded_ = false;
};

}  // namespace storm
