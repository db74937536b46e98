#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <functional>

namespace storm {

/// Lets the repainting of a window's widgets wait briefly for the scene's next picture. Qt composes the whole window
/// for each repaint, and in software that takes a noticeable part of the time away from the scene.
class RepaintDelay : public QObject {
public:
    explicit RepaintDelay(std::function<bool()> isPictureComing);

    void watch(QWidget& window);
    /// Lets a repaint that is waiting go ahead.
    void release();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void repaint();

    std::function<bool()> isPictureComing_;
    QPointer<QWidget> window_;
    QTimer deadline_;
    bool isRepainting_ = false;
};

}  // namespace storm
