#pragma once

#include <QDateTime>
#include <QListWidget>
#include <QTimer>

#include "ui/document/thumbnailer.h"

namespace storm {

class Document;

/// The user's own presets and the built-in ones, as pictures. A click or Enter chooses one.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    explicit Gallery(const Document& document);

    /// Looks for presets again. Only those that have changed are read, and only those in sight are drawn.
    void refresh();
    [[nodiscard]] bool isDrawing() const { return thumbnailer_.isBusy(); }

    /// The type of a card that is dragged, whose data is its name or its path.
    static constexpr const char* mimeType = "application/x-stormahead-source";

signals:
    void chosen(const QString& nameOrPath);
    void menuWanted(const QString& nameOrPath, QPoint at);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Entry {
        /// When its file was written, and its size.
        using Stamp = std::pair<QDateTime, qint64>;

        std::optional<Stamp> stamp;
        QString title = {};
        QString about = {};
        /// A file that is refused has none.
        std::optional<Preset> preset;
        QPixmap picture = {};
    };

    const Entry& entryFor(const QString& source);
    void addCard(const QString& source, const QString& text, const QString& tip);
    void requestVisiblePictures();
    void takePicture(const QString& source, const Preset& preset, const QImage& image);
    void addHeading(const QString& text);
    void choose(const QListWidgetItem* item);
    void markCurrent();

    const Document& document_;
    std::map<QString, Entry> entries_;
    std::vector<std::pair<QString, Preset>> requested_;
    QPoint pressedAt_;
    QTimer pictureDelay_;
    Thumbnailer thumbnailer_;
};

}  // namespace storm
