#include "ui/camera/camera_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

#include "ui/camera/camera_editor.h"
#include "ui/play/transport.h"
#include "ui/view/viewport.h"
#include "ui/widgets/section.h"

namespace storm {

CameraBar::CameraBar(Viewport& viewport, Transport& transport, CameraEditor& editor)
    : QFrame(&viewport),
      transport_(transport),
      editor_(editor),
      through_(makeTextButton("Shot Camera",
                              "Look through the shot's camera (0).\nDrag to orbit. Hold the right button to turn, and "
                              "to fly with W A S D, Q and E.")),
      outside_(makeTextButton("Outside", "Step outside the shot's camera, to see it and its path (0)")),
      words_(new QLabel),
      keep_(makeTextButton({}, "Stores this view in the preset (Ctrl+K)")),
      back_(makeTextButton("Go Back", "Returns to the view that the preset has (Home)")) {
    setObjectName("cameraBar");
    setAttribute(Qt::WA_NoMousePropagation);
    words_->setObjectName("cameraWords");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(2);
    row->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* widget : QWidgetList{through_, outside_, words_, keep_, back_}) row->addWidget(widget);
    move(8, 8);

    for (QToolButton* button : {through_, outside_}) {
        button->setCheckable(true);
        button->setAutoExclusive(true);
        connect(button, &QToolButton::clicked, this, [=, this] { transport_.setOutside(button == outside_); });
    }
    connect(keep_, &QToolButton::clicked, &editor, &CameraEditor::keep);
    connect(back_, &QToolButton::clicked, &transport, &Transport::resetCamera);
    connect(&transport, &Transport::changed, this, &CameraBar::refresh);
    refresh();
}

QString CameraBar::describe() const {
    const bool isKeyed = editor_.isKeyed();
    if (editor_.isMoved() && isKeyed) return "Moved, but not keyed. A still takes this move; a video follows the keys.";
    if (editor_.isMoved()) return "Moved, but not in the preset yet. Exports take this move.";
    if (transport_.isOutside())
        return "Exports take the yellow camera, not this view. Drag it or a key; hold Shift for height.";
    return "Exports take this view.";
}

void CameraBar::refresh() {
    (transport_.isOutside() ? outside_ : through_)->setChecked(true);
    words_->setText(describe());
    keep_->setText(editor_.keepsAsKey() ? "Key This View" : "Keep This View");
    const bool isMoved = editor_.isMoved();
    for (QToolButton* button : {keep_, back_}) button->setVisible(isMoved);
    if (property("moved") == isMoved) return;
    setProperty("moved", isMoved);
    style()->polish(words_);
}

}  // namespace storm
