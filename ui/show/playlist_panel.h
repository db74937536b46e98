#pragma once

#include "ui/show/show.h"

#include <QWidget>
#include <functional>

class QCheckBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace storm {

class NoticeBar;

/// Edits and runs a playlist. Every edit is written to its file at once.
class PlaylistPanel : public QWidget {
    Q_OBJECT

public:
    PlaylistPanel(Show& show, Document& document, NoticeBar& bar);

    [[nodiscard]] QSize sizeHint() const override;

    /// Says why not, if the file is broken.
    void open(const QString& path);
    /// Adds presets above a row, or with -1, at the end.
    void add(const QStringList& presets, int row = -1);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeEditButtons();
    QWidget* makeFileButtons();
    void edit(const std::function<void(PlaylistContents&)>& change);
    void store(const PlaylistContents& contents, const QString& path);
    void takeCell(int row, int column);
    void moveRow(int way);
    void refresh();

    Show& show_;
    Document& document_;
    NoticeBar& bar_;
    QLabel* file_;
    QTableWidget* table_;
    QCheckBox* repeats_;
    QPushButton* go_;
};

}  // namespace storm
