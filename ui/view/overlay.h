#pragma once

#include <QLabel>
#include <QTimer>

namespace storm {

/// A quiet line of text over the scene, which the mouse passes through. It shows only while it has text.
class Overlay : public QLabel {
    Q_OBJECT

public:
    Overlay(QWidget& scene, Qt::Alignment corner);
    void say(const QString& text);
    void sayBriefly(const QString& text, int seconds = 3);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Qt::Alignment corner_;
    QTimer expiry_;
};

/// Says a word over the scene, which soon goes by itself.
void announce(QWidget& scene, const QString& text, int seconds = 4);

}  // namespace storm
