#include "ui/show/stage.h"

#include "ui/show/sleep_timer.h"
#include "ui/view/overlay.h"
#include "ui/widgets/dock.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QToolButton>

namespace storm {

Stage::Stage(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound, NoticeBar& bar)
    : document_(document),
      transport_(transport),
      viewport_(viewport),
      sound_(sound),
      bar_(bar),
      playlist_({}, loadPreset, [&bar](const std::string& fault) { bar.post(toQt(fault)); }),
      show_(playlist_, document, transport, {}, [this](const LoadedPreset& loaded) { enter(loaded); }),
      presenter_(transport, viewport),
      panel_(new PlaylistPanel(show_, document, bar)),
      dock_(makeDock("Playlist", panel_)) {
    // A file that is opened by hand gets its kept edits back too, or it would have two sets of them.
    const auto restore = [this] {
        const auto edits = kept_.find(document_.saved().source);
        if (edits != kept_.end() && !edits->first.isEmpty() && !document_.isModified()) reopen(edits);
    };
    connect(&document, &Document::opened, this, restore, Qt::QueuedConnection);
}

QWidget* Stage::addTo(QMenu& menu) {
    QToolButton* button =
        makeIconButton(icon(Glyph::Screen), "Present: show only the scene, on the other screen if there is one (F5)");
    connect(button, &QToolButton::clicked, this, [this, button] { present(button->mapToGlobal(QPoint())); });
    menu.addAction("&Present", Qt::Key_F5, button, &QToolButton::click);
    QMenu* windows = menu.addMenu("Output in a &Window");
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)})
        windows->addAction(QString("%1×%2").arg(size.width()).arg(size.height()), this,
                           [this, size] { presenter_.openWindow(size); });
    menu.addSeparator();
    menu.addAction(dock_->toggleViewAction());
    menu.addAction("&Go", Qt::Key_F8, this, [this] {
        if (playlist_.size() > 0) show_.step(1);
    });
    menu.addAction("&Back", Qt::Key_F7, this, [this] {
        if (playlist_.size() > 0) show_.step(-1);
    });
    menu.addSeparator();
    addLiveActions(menu);
    menu.addSeparator();
    addSleepTimer(*menu.addMenu("&Sleep Timer"));
    return button;
}

void Stage::addLiveActions(QMenu& menu) {
    QAction* keep = menu.addAction("&Keep Live Values", &transport_, &Transport::keepLiveValues);
    QAction* release = menu.addAction("&Release Live Values", this, [this] { transport_.release(); });
    const auto enable = [this, keep, release] {
        for (QAction* action : {keep, release}) action->setEnabled(!transport_.playback().live().isEmpty());
    };
    connect(&document_, &Document::liveValuesChanged, keep, enable);
    enable();
}

void Stage::addSleepTimer(QMenu& menu) {
    auto* choices = new QActionGroup(&menu);
    // Pausing lets the screen sleep. Playing on brings the picture back.
    auto* timer = new SleepTimer(
        transport_,
        [this, choices] {
            transport_.setPaused(true);
            connect(&transport_, &Transport::pausedChanged, choices->actions().first(), &QAction::trigger,
                    Qt::SingleShotConnection);
        },
        *this);
    for (const int minutes : {0, 15, 30, 60, 120}) {
        QAction* choice = menu.addAction(minutes == 0 ? "Off" : QString("In %1 Minutes").arg(minutes), timer,
                                         [=] { timer->start(minutes); });
        choices->addAction(choice)->setCheckable(true);
        choice->setChecked(minutes == 0);
    }
}

void Stage::present(QPoint menuPlace) {
    if (presenter_.output() != nullptr) return presenter_.close();
    QWidget& window = *viewport_.window();
    QList<QScreen*> others = QApplication::screens();
    others.removeAll(window.screen());
    if (others.isEmpty() || window.isFullScreen()) {
        if (!window.isFullScreen()) transport_.setPaused(false);
        return window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
    }
    if (others.size() == 1) return presenter_.openOn(*others.first());

    auto* screens = new QMenu(&window);
    screens->setAttribute(Qt::WA_DeleteOnClose);
    for (QScreen* screen : others) {
        const QString size = QString(" (%1×%2)").arg(screen->size().width()).arg(screen->size().height());
        screens->addAction(plainItem("On " + screen->name() + size), screen,
                           [this, screen] { presenter_.openOn(*screen); });
    }
    screens->popup(menuPlace);
}

void Stage::openPlaylist(const QString& path) {
    panel_->open(path);
    dock_->show();
    dock_->raise();
}

const OscServer& Stage::listen(const QString& where) {
    const OscServer& server = server_.emplace(where, RemoteControl(transport_, show_, *sound_.muteAction()));
    announce(viewport_, "Listening for OSC on " + server.place());
    return server;
}

void Stage::enter(const LoadedPreset& loaded) {
    document_.finishEdit();
    if (document_.isModified()) keepEdits();
    if (const auto edits = kept_.find(loaded.source); edits != kept_.end()) return reopen(edits);
    document_.open(loaded);
}

void Stage::keepEdits() {
    KeptEdits& edits =
        kept_.emplace(std::piecewise_construct, std::tuple(document_.saved().source), std::tuple())->second;
    edits.saved = document_.saved();
    edits.edited = document_.preset();
    edits.history = document_.takeHistory();
    try {
        edits.copy.write(edits.saved, edits.edited);
    } catch (const std::runtime_error& error) {
        bar_.post(RecoveryFile::warningFor(error));
    }
}

void Stage::reopen(Kept::iterator edits) {
    const Kept::node_type taken = kept_.extract(edits);
    document_.open(taken.mapped().saved, taken.mapped().edited, std::move(taken.mapped().history));
    taken.mapped().copy.remove();
}

bool Stage::reopenKeptEdits() {
    if (kept_.empty()) return false;
    reopen(kept_.begin());
    return true;
}

}  // namespace storm
