#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "ui/desktop.h"

class QScreen;

namespace storm {

class Overlay;
class Viewport;

/// What goes with a scene that is being watched. In fullscreen it hides an idle pointer, keeps the screen awake and
/// counts hits; and on request it shows what each frame costs.
class Presenter : public QObject {
public:
    explicit Presenter(Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void hidePointer();

    Viewport& viewport_;
    Overlay* hits_;
    Overlay* costs_;
    QElapsedTimer sinceCosts_;
    QTimer idle_;
    std::optional<WakeLock> wakeLock_;
};

void fillScreen(QWidget& window, QScreen& screen);

}  // namespace storm
