#include "ui/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

#include "ui/camera/camera_bar.h"
#include "ui/camera/camera_guides.h"
#include "ui/camera/reference_picture.h"
#include "ui/document/library.h"
#include "ui/input/comparison.h"
#include "ui/input/help.h"
#include "ui/input/scene_menu.h"
#include "ui/panels/finder.h"
#include "ui/panels/gallery.h"
#include "ui/panels/panels.h"
#include "ui/panels/status_line.h"
#include "ui/play/fullscreen.h"
#include "ui/timeline/transport_bar.h"
#include "ui/view/costs_overlay.h"
#include "ui/view/display_menu.h"
#include "ui/view/overlay.h"
#include "ui/view/viewport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/dock.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

constexpr double fadeSeconds = 0.9;
/// A remembered layout with another number had other panels, and is ignored.
constexpr int layoutVersion = 2;

}  // namespace

MainWindow::MainWindow(const LoadedPreset& loaded)
    : document_(loaded),
      transport_(document_, fadeSeconds),
      keys_(document_, transport_),
      camera_(document_, transport_),
      sound_(transport_, *this, SoundOutput::WhileHidden::Silent),
      viewport_(new Viewport(transport_)),
      bar_(new NoticeBar(*viewport_)),
      files_(document_, *bar_, *this),
      exports_(document_, transport_, *viewport_, *bar_),
      monitor_(document_, *bar_),
      models_(document_, bar_),
      recovery_(document_, files_, *bar_),
      stage_(document_, transport_, *viewport_, sound_, *bar_) {
    buildDocks();
    buildMenus();
    fillStatusBar(*statusBar(), document_, transport_, *viewport_, sound_);
    statusBar()->insertPermanentWidget(1, exports_.jobs());

    addCostsOverlay(*viewport_);
    buildCentre();
    setAcceptDrops(true);

    resize(QSize(1440, 810).boundedTo(screen()->availableSize() - QSize(16, 76)));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray(), layoutVersion);
    splitter_->restoreState(QSettings().value("timeline").toByteArray());
    exports_.dock()->hide();
    setWindowState(windowState() & ~Qt::WindowFullScreen);

    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
    connect(&keys_, &KeyEditor::prompted, new Overlay(*viewport_, Qt::AlignTop | Qt::AlignHCenter), &Overlay::say);
    connect(&camera_, &CameraEditor::remarked, viewport_,
            [this](const QString& words) { announce(*viewport_, words); });
    connect(&files_, &FileActions::modelChosen, &models_, &ModelMonitor::take);
    connect(&files_, &FileActions::playlistChosen, &stage_, &Stage::openPlaylist);
    connect(&keys_, &KeyEditor::failed, bar_, [this](const QString& reason) { bar_->post(reason); });

    connect(&document_, &Document::remarked, bar_, [this](const QString& remark) { bar_->post(remark); });
    for (const Control* control : findChildren<Control*>())
        connect(control, &Control::doneWithKeys, this, &MainWindow::focusScene);
    connect(transportBar_, &TransportBar::doneWithKeys, this, &MainWindow::focusScene);
    showTitle();
    viewport_->setFocus();
    files_.noteOpened();
    recovery_.offer();
    offerFirstHint(*viewport_, document_.preset().ship.model.empty());
}

MainWindow::~MainWindow() {
    // The widgets refer to the document, which would otherwise go first.
    stage_.presenter().close();
    disconnect(exports_.dock(), &QDockWidget::visibilityChanged, nullptr, nullptr);
    document_.history().disconnect();
    qDeleteAll(docks_);
    delete centralWidget();
}

void MainWindow::buildCentre() {
    // The later one hears the mouse first, and sets the pointer's shape last.
    new CameraGuides(*viewport_, document_, transport_, camera_);
    new Fullscreen(*viewport_, transport_);
    cameraBar_ = new CameraBar(*viewport_, transport_, camera_);
    // The viewport stays here for good: giving it another parent would destroy its context.
    splitter_ = new QSplitter(Qt::Vertical);
    splitter_->addWidget(viewport_);
    splitter_->addWidget(transportBar_);
    splitter_->setStretchFactor(0, 1);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(5);
    splitter_->handle(1)->setToolTip("Drag to make the timeline taller or shorter");
    setCentralWidget(splitter_);
    connect(transportBar_, &TransportBar::heightWanted, this, [this](int height) {
        if (transportBar_->height() < height) setTimelineHeight(height);
    });
}

void MainWindow::setTimelineHeight(int height) {
    const int room = splitter_->height() - splitter_->handleWidth();
    const int taken = std::clamp(height, 0, std::max(room - 4 * fontMetrics().height(), 0));
    splitter_->setSizes({room - taken, taken});
}

void MainWindow::focusScene() {
    activateWindow();
    viewport_->setFocus();
}

void MainWindow::buildDocks() {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    docks_ = makePanels(document_, transport_, *viewport_, sound_, camera_, models_);
    for (QDockWidget* dock : docks_) {
        addDockWidget(Qt::RightDockWidgetArea, dock);
        if (dock != docks_.first()) tabifyDockWidget(docks_.first(), dock);
    }
    docks_.first()->raise();

    auto* gallery = new Gallery(document_);
    connect(gallery, &Gallery::chosen, &files_, &FileActions::open);
    connect(gallery, &Gallery::menuWanted, this, [this](const QString& source, QPoint at) {
        auto* menu = new QMenu(this);
        menu->addAction("&Key at the Playhead", this, [this, source] { keys_.keyPresetAt(source, transport_.time()); });
        files_.addLibraryActionsTo(*menu, source);
        menu->exec(at);
        menu->deleteLater();
    });
    connect(&files_, &FileActions::libraryChanged, gallery, &Gallery::refresh, Qt::QueuedConnection);
    connect(&document_, &Document::reloaded, gallery, &Gallery::refresh, Qt::QueuedConnection);
    // The scene's first frame comes before any thumbnail.
    connect(viewport_, &Viewport::drawn, gallery, &Gallery::refresh, Qt::SingleShotConnection);
    viewport_->setBriefLoad([gallery] { return gallery->isDrawing(); });
    docks_.prepend(makeDock("Presets", gallery));
    addDockWidget(Qt::LeftDockWidgetArea, docks_.first());
    // A narrow screen has no room for a third column.
    if (screen()->availableSize().width() < 56 * fontMetrics().height()) {
        tabifyDockWidget(docks_.last(), docks_.first());
        docks_[1]->raise();
    }

    // In the gallery's place, where it covers neither the scene nor a control.
    tabifyDockWidget(docks_.first(), docks_.emplace_back(exports_.dock()));
    exports_.dock()->hide();
    // Below the gallery, so that presets can be dragged into it.
    addDockWidget(Qt::LeftDockWidgetArea, docks_.emplace_back(stage_.dock()));
    stage_.dock()->hide();
    resizeDocks(docks_.first(2), {9 * fontMetrics().height(), 23 * fontMetrics().height()}, Qt::Horizontal);
    defaultLayout_ = saveState(layoutVersion);
}

void MainWindow::buildMenus() {
    QMenu& file = *menuBar()->addMenu("&File");
    files_.addTo(file);
    file.addSeparator();
    exports_.addTo(file);
    file.addSeparator();
    file.addAction("&Quit", Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    buildEditMenu(*menuBar()->addMenu("&Edit"));
    buildViewMenu(*menuBar()->addMenu("&View"));

    QMenu& scene = *menuBar()->addMenu("&Scene");
    buildSceneMenu(scene);
    QMenu& animate = *menuBar()->addMenu("&Animate");
    QWidget* presentButton = stage_.addTo(*menuBar()->addMenu("Sh&ow"));
    transportBar_ = new TransportBar(document_, transport_, keys_, camera_, scene, animate, presentButton);
    addHelpActions(*menuBar()->addMenu("&Help"), *viewport_, transport_);

    // A hidden menu bar takes its shortcuts with it, unless the window has them too.
    for (const QAction* title : menuBar()->actions()) addActions(title->menu()->actions());
}

void MainWindow::buildSceneMenu(QMenu& menu) {
    addSceneActions(menu, transport_);
    menu.addAction("&Keep This View", Qt::CTRL | Qt::Key_K, &camera_, &CameraEditor::keep);
    menu.addAction("Step Outs&ide, or Back In", Qt::Key_0, this,
                   [this] { transport_.setOutside(!transport_.isOutside() && !isFullScreen()); });
    menu.addSeparator();
    addFireActions(menu, transport_, [this](const QString& key) {
        if (!isFullScreen()) announce(*viewport_, "Fired once. Shift+" + key + " adds it to the timeline.");
    });
    addBlackout(menu, transport_);
    menu.addAction(sound_.muteAction());
    menu.addSeparator();
}

void MainWindow::addUndoActions(QMenu& menu) {
    // Moving a camera that has keys is directing it. Moving any other is only looking around, which Undo passes over.
    const auto takesBackMove = [this] { return camera_.isKeyed() && camera_.isMoved(); };
    QAction* undo = menu.addAction("&Undo", Qt::CTRL | Qt::Key_Z, this, [this, takesBackMove] {
        if (takesBackMove()) return transport_.resetCamera();
        document_.undo();
    });
    QAction* redo = menu.addAction("&Redo", &document_, &Document::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // An edit that is still under way, such as a name that is being typed, can be undone too.
    const auto refresh = [this, undo, redo, takesBackMove] {
        const QUndoStack& history = document_.history();
        const QString unfinished = takesBackMove() ? "Camera Move" : document_.unfinishedEdit();
        undo->setText(("&Undo " + (unfinished.isEmpty() ? history.undoText() : unfinished)).trimmed());
        redo->setText(("&Redo " + history.redoText()).trimmed());
        undo->setEnabled(history.canUndo() || !unfinished.isEmpty());
        redo->setEnabled(history.canRedo() && unfinished.isEmpty());
    };
    connect(&transport_, &Transport::changed, undo, refresh);
    connect(&document_, &Document::historyChanged, undo, refresh);
    refresh();
}

void MainWindow::buildEditMenu(QMenu& menu) {
    addUndoActions(menu);
    menu.addSeparator();
    files_.addClipboardActionsTo(menu);
    menu.addAction("Copy P&icture", Qt::CTRL | Qt::SHIFT | Qt::Key_C, &exports_, &ExportActions::copyPicture);
    menu.addSeparator();
    (new Comparison(document_, *viewport_))->addTo(menu);
    menu.addSeparator();
    menu.addAction("&Find a Parameter…", Qt::CTRL | Qt::Key_F, this, [this] {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
        new Finder(*this);
    });
}

void MainWindow::buildViewMenu(QMenu& menu) {
    menu.addAction("&Fullscreen", Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    leaveFullscreen_ = addAction("Leave Fullscreen", Qt::Key_Escape, this,
                                 [this] { setWindowState(windowState() & ~Qt::WindowFullScreen); });
    leaveFullscreen_->setEnabled(false);
    menu.addSeparator();
    addDisplayActions(menu, *viewport_);
    menu.addSeparator();
    for (const QDockWidget* dock : docks_) {
        if (dock != stage_.dock()) menu.addAction(dock->toggleViewAction());
    }
    for (const int way : {1, -1}) {
        menu.addAction(way > 0 ? "&Taller Timeline" : "S&horter Timeline",
                       Qt::CTRL | (way > 0 ? Qt::Key_PageUp : Qt::Key_PageDown), this,
                       [this, way] { setTimelineHeight(transportBar_->height() + way * 4 * fontMetrics().height()); });
    }
    menu.addAction("&Reset Layout", this, [this] {
        restoreState(defaultLayout_, layoutVersion);
        setTimelineHeight(transportBar_->sizeHint().height());
    });
}

void MainWindow::showTitle() { setWindowTitle(plainTitle(document_.title(), document_.isModified())); }

void MainWindow::showOnlyScene(bool only) {
    if (only == !layoutBeforeFullscreen_.isEmpty()) return;
    if (only) {
        layoutBeforeFullscreen_ = saveState(layoutVersion);
        keys_.select({});
        transport_.setOutside(false);
        for (QDockWidget* dock : docks_) dock->hide();
        viewport_->setFocus();
    } else {
        restoreState(std::exchange(layoutBeforeFullscreen_, {}), layoutVersion);
    }
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), statusBar(), transportBar_, cameraBar_})
        bar->setVisible(!only);
    viewport_->findChild<ReferencePicture*>()->setSuspended(only);
    leaveFullscreen_->setEnabled(only);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!exports_.jobs()->mayStop()) return event->ignore();
    do {
        if (!files_.mayDrop()) return event->ignore();
    } while (stage_.reopenKeptEdits());
    stage_.presenter().close();
    recovery_.discard();
    exports_.dock()->hide();
    library::noteLastWork(document_.saved().source);
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    if (transportBar_->isVisible()) settings.setValue("timeline", splitter_->saveState());
    settings.setValue("layout", layoutBeforeFullscreen_.isEmpty() ? saveState(layoutVersion) : layoutBeforeFullscreen_);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange && transportBar_ != nullptr) showOnlyScene(isFullScreen());
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!event->mimeData()->hasUrls() && !event->mimeData()->hasText()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.take(*event->mimeData());
}

bool MainWindow::event(QEvent* event) {
    // Space pauses, except on a button that the keyboard has moved to.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(QApplication::focusWidget()) != nullptr) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

}  // namespace storm
