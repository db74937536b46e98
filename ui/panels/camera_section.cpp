#include "ui/panels/camera_section.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include "scene/edit/keying.h"
#include "ui/panels/parameter_section.h"
#include "ui/play/transport.h"

namespace storm {

QWidget* makeCameraSection(Document& document, Transport& transport) {
    auto* words = new QLabel("You are looking around, so the view on screen is not the one below.");
    words->setWordWrap(true);
    QToolButton* keep = makeChoiceButton("Keep This View");
    QToolButton* back = makeChoiceButton("Go Back");
    QObject::connect(keep, &QToolButton::clicked, &document, [&] { keepView(document, transport); });
    QObject::connect(back, &QToolButton::clicked, &transport, [&] { transport.steer(&CameraRig::reset); });

    auto* note = new QFrame;
    note->setObjectName("lookingAround");
    stack(*note, {words, makeRow({keep, back})}, 4)->setContentsMargins(8, 5, 8, 6);
    note->hide();
    QObject::connect(&transport, &Transport::advanced, note,
                     [note, &transport] { note->setHidden(!transport.rig().isLookingAround()); });

    Section* section = makeParameterSection(document, "camera");
    section->addAfter(nullptr, note);
    return section;
}

void keepView(Document& document, Transport& transport) {
    if (document.preset().animation->keysAny("camera.") || document.autoKeys) return keyThisView(document, transport);
    document.edit("Keep This View", [&](Preset& preset) { preset.camera = transport.rig().camera(); });
}

void keyThisView(Document& document, Transport& transport) {
    document.edit("Key This View", [&](Preset& preset) { keyView(preset, transport.rig().camera(), document.time()); });
    transport.steer(&CameraRig::reset);
}

}  // namespace storm
