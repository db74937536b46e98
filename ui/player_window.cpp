#include "ui/player_window.h"

#include <QVBoxLayout>

#include "ui/overlay.h"
#include "ui/scene_menu.h"
#include "ui/viewport.h"
#include "ui/widgets/notice_bar.h"

namespace storm {

PlayerWindow::PlayerWindow(const LoadedPreset& loaded)
    : document_(loaded), bar_(new NoticeBar), viewport_(new Viewport(document_)), monitor_(document_, *bar_) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(viewport_, 1);
    addHitCounter(*viewport_);

    addSceneActions(keys_, *viewport_);
    keys_.addAction("Quit", this, &QWidget::close)->setShortcuts({Qt::Key_Escape, Qt::CTRL | Qt::Key_Q});
    addActions(keys_.actions());
    setWindowTitle(document_.title() + " – Stormahead");
}

}  // namespace storm
