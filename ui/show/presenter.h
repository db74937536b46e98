#pragma once

#include "ui/view/viewport.h"

#include <QObject>
#include <QPointer>
#include <QScreen>
#include <QWidget>

namespace storm {

class Overlay;

/// The clean output of the editor: a second window that shows only the storm. While it is open, the editor's own
/// viewport is a preview of it.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(Transport& transport, Viewport& preview);
    ~Presenter() override;

    void openOn(QScreen& screen);
    /// A borderless window of this many pixels, for a program that captures it.
    void openWindow(QSize size);
    void close();

    /// Null while it is closed.
    [[nodiscard]] Viewport* output() const { return output_; }

private:
    void open();

    Transport& transport_;
    Viewport& preview_;
    Overlay* label_;
    QPointer<QWidget> window_;
    QPointer<Viewport> output_;
    /// The name of the screen that it is on. If that is unplugged, the output comes back when it does.
    QString screenName_;
};

}  // namespace storm
