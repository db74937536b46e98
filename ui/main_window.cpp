#include "ui/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

#include "ui/overlay.h"
#include "ui/panels/panels.h"
#include "ui/scene_menu.h"
#include "ui/viewport.h"
#include "ui/widgets/notice_bar.h"

namespace storm {

MainWindow::MainWindow(const LoadedPreset& loaded)
    : document_(loaded),
      bar_(new NoticeBar),
      viewport_(new Viewport(document_)),
      files_(document_, *bar_, *this),
      monitor_(document_, *bar_) {
    // The viewport stays here for good: giving it another parent would destroy its context.
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(viewport_, 1);
    setCentralWidget(centre);
    addHitCounter(*viewport_);

    resize(1360, 740);
    buildDocks();
    buildMenus();
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray());
    setWindowState(windowState() & ~Qt::WindowFullScreen);

    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
    showTitle();
    viewport_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the document, which would otherwise go first.
    qDeleteAll(docks_);
    delete centralWidget();
}

void MainWindow::buildDocks() {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    docks_ = makePanels(document_, *viewport_);
    for (QDockWidget* dock : docks_) {
        addDockWidget(Qt::RightDockWidgetArea, dock);
        if (dock != docks_.first()) tabifyDockWidget(docks_.first(), dock);
    }
    docks_.first()->raise();
    resizeDocks({docks_.first()}, {20 * fontMetrics().height()}, Qt::Horizontal);
    defaultLayout_ = saveState();
}

void MainWindow::buildMenus() {
    QMenu& file = *menuBar()->addMenu("&File");
    files_.addTo(file);
    file.addSeparator();
    file.addAction("&Quit", Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu& edit = *menuBar()->addMenu("&Edit");
    QAction* undo = document_.history().createUndoAction(this, "&Undo");
    QAction* redo = document_.history().createRedoAction(this, "&Redo");
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit.addActions({undo, redo});

    buildViewMenu(*menuBar()->addMenu("&View"));

    QMenu& scene = *menuBar()->addMenu("&Scene");
    addSceneActions(scene, *viewport_);
    scene.addAction("&Keep This View", Qt::CTRL | Qt::Key_K, this, &MainWindow::keepView);

    // A hidden menu bar takes its shortcuts with it, unless the window has them too.
    for (const QAction* title : menuBar()->actions()) addActions(title->menu()->actions());
}

void MainWindow::buildViewMenu(QMenu& menu) {
    menu.addAction("&Fullscreen", Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    leaveFullscreen_ = addAction("Leave Fullscreen", Qt::Key_Escape, this,
                                 [this] { setWindowState(windowState() & ~Qt::WindowFullScreen); });
    leaveFullscreen_->setEnabled(false);
    menu.addSeparator();
    for (const QDockWidget* dock : docks_) menu.addAction(dock->toggleViewAction());
    menu.addAction("&Reset Layout", this, [this] { restoreState(defaultLayout_); });
}

void MainWindow::showTitle() {
    // Qt takes "[*]" for its placeholder, and a doubled one for text.
    setWindowTitle(document_.title().left(120).replace("[*]", "[*][*]") + (document_.isModified() ? " *" : "") +
                   " – Stormahead");
}

void MainWindow::keepView() {
    document_.edit("Keep This View", [this](Preset& preset) { preset.camera = viewport_->playback().camera(); });
}

void MainWindow::showOnlyScene(bool only) {
    if (only == !layoutBeforeFullscreen_.isEmpty()) return;
    if (only) {
        layoutBeforeFullscreen_ = saveState();
        for (QDockWidget* dock : docks_) dock->hide();
        viewport_->setFocus();
    } else {
        restoreState(std::exchange(layoutBeforeFullscreen_, {}));
    }
    menuBar()->setVisible(!only);
    statusBar()->setVisible(!only);
    leaveFullscreen_->setEnabled(only);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_.mayDrop()) return event->ignore();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", layoutBeforeFullscreen_.isEmpty() ? saveState() : layoutBeforeFullscreen_);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) showOnlyScene(isFullScreen());
    QMainWindow::changeEvent(event);
}

}  // namespace storm
