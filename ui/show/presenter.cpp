#include "ui/show/presenter.h"

#include "ui/play/fullscreen.h"
#include "ui/view/overlay.h"
#include "ui/widgets/section.h"

#include <QGuiApplication>

namespace storm {

Presenter::Presenter(Transport& transport, Viewport& preview)
    : transport_(transport), preview_(preview), label_(new Overlay(preview, Qt::AlignTop | Qt::AlignRight)) {
    // The desktop would move the output on top of the editor.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this](const QScreen* screen) {
        if (screen->name() != screenName_) return;
        close();
        screenName_ = screen->name();
    });
    connect(qGuiApp, &QGuiApplication::screenAdded, this, [this](QScreen* screen) {
        if (!window_ && !screenName_.isEmpty() && screen->name() == screenName_) openOn(*screen);
    });
}

Presenter::~Presenter() {
    if (output_) output_->disconnect(this);
    delete window_;
}

void Presenter::open() {
    close();
    window_ = new QWidget;
    window_->setWindowTitle("Stormahead Output");
    window_->setAttribute(Qt::WA_DeleteOnClose);
    window_->setAttribute(Qt::WA_ShowWithoutActivating);
    window_->setAttribute(Qt::WA_QuitOnClose, false);
    output_ = new Viewport(transport_);
    output_->setRole(Viewport::Role::Output);
    DisplayOptions options = preview_.options();
    options.showsCosts = false;
    output_->setOptions(options);
    stack(*window_, {output_}, 0);
    new Fullscreen(*output_, transport_);
    // A click may have made this the active window.
    for (QAction* action : preview_.window()->actions()) {
        if (action->shortcut() == Qt::Key_F5) window_->addAction(action);
    }

    connect(output_, &Viewport::drawn, this, [this] { preview_.followOutput(output_->size()); });
    connect(output_, &QObject::destroyed, this, [this] {
        screenName_.clear();
        transport_.setOnAir(false);
        preview_.setRole(Viewport::Role::Main);
        label_->say({});
    });
    transport_.setOnAir(true);
    transport_.setPaused(false);
    preview_.setRole(Viewport::Role::Preview);
    label_->say("Preview of the output. F5 closes it.");
}

void Presenter::openOn(QScreen& screen) {
    open();
    screenName_ = screen.name();
    fillScreen(*window_, screen);
}

void Presenter::openWindow(QSize size) {
    open();
    const QScreen* screen = preview_.screen();
    showBorderless(*window_, {screen->availableGeometry().topLeft(), size / screen->devicePixelRatio()});
    preview_.window()->raise();
}

void Presenter::close() {
    delete window_;
    screenName_.clear();
}

}  // namespace storm
