#pragma once

#include <QTimer>

#include "ui/document/document.h"

class QMenu;

namespace storm {

class Overlay;
class Viewport;

/// Shows the saved preset while C is held, and a snapshot while V is.
class Comparison : public QObject {
public:
    Comparison(Document& document, Viewport& viewport);
    void addTo(QMenu& menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void show(int key);
    void stop();

    Document& document_;
    Viewport& viewport_;
    Overlay* label_;
    std::optional<Preset> snapshot_;
    QTimer release_;
    bool isShowing_ = false;
};

}  // namespace storm
