#pragma once

#include "ui/document.h"

class QMenu;
class QWidget;

namespace storm {

class NoticeBar;

/// New, Open, Save, Save As and Revert, with the questions that keep work from being lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, NoticeBar& bar, QWidget& window);

    void addTo(QMenu& menu);

    /// Opens a file or a built-in, or says why not.
    void open(const QString& nameOrPath);
    /// Asks about unsaved work first.
    void replaceWith(const LoadedPreset& loaded);
    /// Whether the document may be dropped: it is saved, or the user has said so.
    bool mayDrop();
    bool save();
    bool saveAs();

private:
    void chooseAndOpen();
    void revert();
    bool write(const QString& path);
    bool mayOverwrite();
    [[nodiscard]] QString startingFolder() const;

    Document& document_;
    NoticeBar& bar_;
    QWidget& window_;
};

}  // namespace storm
