#include "ui/scene_menu.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

#include "ui/desktop.h"
#include "ui/viewport.h"

namespace storm {
namespace {

/// An action whose tick follows the playback.
QAction* addSwitch(QMenu& menu, Viewport& viewport, const QString& text, const QKeySequence& key,
                   const std::function<bool(const Playback&)>& isOn, const std::function<void(Playback&, bool)>& set) {
    QAction* action = menu.addAction(text, key);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &viewport,
                     [=, &viewport] { set(viewport.control(), !isOn(viewport.playback())); });
    QObject::connect(&viewport, &Viewport::drawn, action,
                     [=, &viewport] { action->setChecked(isOn(viewport.playback())); });
    return action;
}

void addReduceMotion(QMenu& menu, Viewport& viewport) {
    QAction* action = menu.addAction("Reduce &Motion");
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &viewport,
                     [&viewport](bool on) { viewport.control().setReducedMotion(on); });
    QObject::connect(action, &QAction::triggered, [](bool on) { QSettings().setValue("reduceMotion", on); });
    if (const QVariant chosen = QSettings().value("reduceMotion"); chosen.isValid())
        return action->setChecked(chosen.toBool());
    askForReducedMotion(action, [action] { action->setChecked(true); });
}

}  // namespace

void addSceneActions(QMenu& menu, Viewport& viewport) {
    addSwitch(menu, viewport, "&Pause", Qt::Key_Space, &Playback::isPaused, &Playback::setPaused);
    menu.addSeparator();

    auto* views = new QActionGroup(&menu);
    const auto addView = [&](const QString& text, Qt::Key key, CameraView view) {
        views->addAction(addSwitch(
            menu, viewport, text, key, [view](const Playback& playback) { return playback.camera().view == view; },
            [view](Playback& playback, bool) { playback.setView(view); }));
    };
    addView("&Orbit View", Qt::Key_1, CameraView::Orbit);
    addView("On &Deck", Qt::Key_2, CameraView::Deck);
    addView("&Low over the Water", Qt::Key_3, CameraView::Low);
    menu.addSeparator();

    addSwitch(menu, viewport, "&Circle the Ship", Qt::Key_O, &Playback::isCircling, &Playback::setCircling);
    addReduceMotion(menu, viewport);
    menu.addAction("&Back to the Preset's View", Qt::Key_Home, &viewport,
                   [&viewport] { viewport.control().resetCamera(); });
}

}  // namespace storm
