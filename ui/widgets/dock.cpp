#include "ui/widgets/dock.h"

#include <QHBoxLayout>
#include <QMainWindow>
#include <QPainter>
#include <QToolButton>

#include "ui/widgets/icons.h"
#include "ui/widgets/section.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

/// It ignores the mouse, so the dock itself is dragged, or floated by a double click.
class Grip : public QWidget {
public:
    explicit Grip(QDockWidget& dock)
        : dock_(dock), close_(makeIconButton(icon(Glyph::Close), "Close " + dock.windowTitle())) {
        setCursor(Qt::OpenHandCursor);
        setToolTip("Drag to move this panel, or double-click to float or dock it");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 4, 0);
        row->addWidget(close_, 0, Qt::AlignRight);
        row->setSizeConstraint(QLayout::SetNoConstraint);
        connect(close_, &QToolButton::clicked, &dock, &QWidget::close);
    }

    [[nodiscard]] QSize sizeHint() const override { return {40, isTabbed() ? 10 : fontMetrics().height() + 12}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        // Nothing tells a dock when its last neighbour leaves the tabs, but it is painted then.
        if (height() != sizeHint().height()) updateGeometry();
        close_->setHidden(isTabbed());
        QPainter painter(this);
        if (dock_.isFloating()) painter.fillRect(rect(), theme::hover);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::quiet);
        if (!isTabbed()) return painter.drawText(rect().adjusted(9, 0, 0, 0), Qt::AlignVCenter, dock_.windowTitle());
        painter.setPen(QPen(theme::quiet.darker(150), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(rect().center() + QPoint(-14, 2), rect().center() + QPoint(14, 2));
    }

private:
    [[nodiscard]] bool isTabbed() const {
        const auto* window = qobject_cast<QMainWindow*>(dock_.parentWidget());
        return window != nullptr && !dock_.isFloating() &&
               !std::ranges::all_of(window->tabifiedDockWidgets(&dock_), &QWidget::isHidden);
    }

    QDockWidget& dock_;
    QToolButton* close_;
};

}  // namespace

QDockWidget* makeDock(const QString& title, QWidget* contents) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(contents);
    dock->setTitleBarWidget(new Grip(*dock));
    return dock;
}

}  // namespace storm
