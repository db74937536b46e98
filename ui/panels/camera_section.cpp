#include "ui/panels/camera_section.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include "ui/panels/parameter_section.h"
#include "ui/viewport.h"

namespace storm {

QWidget* makeCameraSection(Document& document, Viewport& viewport) {
    auto* words = new QLabel("You are looking around, so the view on screen is not the one below.");
    words->setWordWrap(true);
    QToolButton* keep = makeChoiceButton("Keep This View");
    QToolButton* back = makeChoiceButton("Go Back");
    QObject::connect(keep, &QToolButton::clicked, &document, [&] { keepView(document, viewport.playback()); });
    QObject::connect(back, &QToolButton::clicked, &viewport, [&] { viewport.control().resetCamera(); });

    auto* note = new QFrame;
    note->setObjectName("lookingAround");
    stack(*note, {words, makeRow({keep, back})}, 4)->setContentsMargins(8, 5, 8, 6);
    note->hide();
    QObject::connect(&viewport, &Viewport::drawn, note,
                     [note, &viewport] { note->setHidden(!viewport.playback().isLookingAround()); });

    Section* section = makeParameterSection(document, "camera");
    section->addAfter(nullptr, note);
    return section;
}

void keepView(Document& document, const Playback& playback) {
    document.edit("Keep This View", [&](Preset& preset) { preset.camera = playback.camera(); });
}

}  // namespace storm
