#include "ui/input/scene_menu.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

#include "scene/platform/desktop.h"
#include "ui/play/transport.h"

namespace storm {
namespace {

struct CueKey {
    Cue::Kind event;
    const char* name;
    Qt::Key key;
};

constexpr std::array<CueKey, 4> cueKeys = {{{Cue::Kind::Lightning, "&Lightning", Qt::Key_L},
                                            {Cue::Kind::Shark, "a S&hark", Qt::Key_J},
                                            {Cue::Kind::Serpent, "the S&erpent", Qt::Key_K},
                                            {Cue::Kind::Wave, "a &Rogue Wave", Qt::Key_R}}};

/// An action whose tick follows the transport.
QAction* addSwitch(QMenu& menu, Transport& transport, const QString& text, const QKeySequence& key,
                   const std::function<bool()>& isOn, const std::function<void(bool)>& set) {
    QAction* action = menu.addAction(text, key);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &transport, [=] { set(!isOn()); });
    QObject::connect(&transport, &Transport::advanced, action, [=] { action->setChecked(isOn()); });
    return action;
}

void addReduceMotion(QMenu& menu, Transport& transport) {
    QAction* action = menu.addAction("Reduce &Motion");
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &transport, &Transport::setReducedMotion);
    QObject::connect(action, &QAction::triggered, [](bool on) { QSettings().setValue("reduceMotion", on); });
    if (const QVariant chosen = QSettings().value("reduceMotion"); chosen.isValid())
        return action->setChecked(chosen.toBool());
    askForReducedMotion(action, [action] { action->setChecked(true); });
}

}  // namespace

void addFireActions(QMenu& menu, Transport& transport, const std::function<void(const QString&)>& fired) {
    for (const CueKey& cue : cueKeys) {
        menu.addAction(QString("Fire %1 Now").arg(cue.name), cue.key, &transport, [&transport, cue, fired] {
            transport.fire(cue.event);
            if (fired) fired(QKeySequence(cue.key).toString());
        });
    }
}

void addCueActions(QMenu& menu, const std::function<void(Cue::Kind)>& add) {
    for (const CueKey& cue : cueKeys)
        menu.addAction(QString("Add %1 to the Timeline").arg(cue.name), Qt::SHIFT | cue.key, &menu,
                       [=] { add(cue.event); });
}

void addBlackout(QMenu& menu, Transport& transport) {
    addSwitch(
        menu, transport, "Fade to &Black", Qt::Key_X, [&] { return transport.playback().isBlackedOut(); },
        [&](bool on) { transport.setBlackedOut(on); });
}

void addSceneActions(QMenu& menu, Transport& transport) {
    addSwitch(
        menu, transport, "&Pause", Qt::Key_Space, [&] { return transport.isPaused(); },
        [&](bool on) { transport.setPaused(on); });
    menu.addSeparator();

    auto* views = new QActionGroup(&menu);
    const auto addView = [&](const QString& text, Qt::Key key, CameraView view) {
        views->addAction(addSwitch(
            menu, transport, text, key,
            [&transport, view] { return transport.playback().shownRig().camera().view == view; },
            [&transport, view](bool) { transport.steer([&](CameraRig& rig) { rig.setView(view); }); }));
    };
    addView("&Orbit View", Qt::Key_1, CameraView::Orbit);
    addView("On &Deck", Qt::Key_2, CameraView::Deck);
    addView("Low over the &Water", Qt::Key_3, CameraView::Low);
    addView("Cro&ssbow View", Qt::Key_4, CameraView::Bow);
    addView("Map, from Abo&ve", Qt::Key_5, CameraView::Map);
    menu.addSeparator();

    addSwitch(
        menu, transport, "&Circle the Ship", Qt::Key_O, [&] { return transport.rig().isCircling(); },
        [&](bool on) { transport.steer([&](CameraRig& rig) { rig.setCircling(on); }); });
    addReduceMotion(menu, transport);
    menu.addAction("&Go Back to the Preset's View", Qt::Key_Home, &transport, [&] {
        transport.setOutside(false);
        transport.resetCamera();
    });
}

}  // namespace storm
