#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace storm {

class CameraEditor;
class Transport;
class Viewport;

/// In a corner of the scene: whether this is the view through the shot's camera or from outside, and what an export
/// takes.
class CameraBar : public QFrame {
public:
    CameraBar(Viewport& viewport, Transport& transport, CameraEditor& editor);

private:
    void refresh();
    [[nodiscard]] QString describe() const;

    Transport& transport_;
    CameraEditor& editor_;
    QToolButton* through_;
    QToolButton* outside_;
    QLabel* words_;
    QToolButton* keep_;
    QToolButton* back_;
};

}  // namespace storm
