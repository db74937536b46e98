#pragma once

#include <QListWidget>

#include "ui/thumbnailer.h"

namespace storm {

class Document;

/// The user's own presets and the built-in ones, as pictures. A click or Enter chooses one.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    explicit Gallery(const Document& document);

    /// Looks for presets again.
    void refresh();

signals:
    void chosen(const QString& nameOrPath);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addHeading(const QString& text);
    void choose(const QListWidgetItem* item);
    void markCurrent();

    const Document& document_;
    QHash<QString, QPixmap> pictures_;
    Thumbnailer thumbnailer_;
};

}  // namespace storm
