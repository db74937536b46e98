#pragma once

#include "ui/document/document.h"

class QMenu;
class QMimeData;
class QWidget;

namespace storm {

class NoticeBar;

/// New, Open, Save, Save As, Revert, paste and drop, with the questions that keep work from being lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, NoticeBar& bar, QWidget& window);

    void addTo(QMenu& menu);
    void addClipboardActionsTo(QMenu& menu);

    /// Adds what can be done to a preset of the gallery.
    void addLibraryActionsTo(QMenu& menu, const QString& nameOrPath);
    /// Opens a file or a built-in, or says why not.
    void open(const QString& nameOrPath);
    /// Opens a file that was dropped or pasted, or takes a preset given as text, as a step that can be undone.
    void take(const QMimeData& data);
    /// Remembers the open file, and mentions any foreign keys in it.
    void noteOpened();
    /// Whether the document may be dropped: it is saved, or the user has said so.
    bool mayDrop();
    bool save();
    bool saveAs();

signals:
    void libraryChanged();
    /// A file that was opened or dropped is a ship, and not a preset.
    void modelChosen(const QString& path);
    void playlistChosen(const QString& path);

private:
    void listRecentFiles(QMenu& menu);
    void noteForeignKeys(const QString& name);
    void chooseAndOpen();
    void revert();
    bool write(const QString& path);
    bool mayOverwrite();
    /// Copies the model into `folder`, and makes the preset use the copy. Throws if it cannot.
    void copyModelTo(const QString& folder);
    void saveWithModel();
    [[nodiscard]] QString startingFolder() const;

    Document& document_;
    NoticeBar& bar_;
    QWidget& window_;
};

}  // namespace storm
