#include "ui/view/costs_overlay.h"

#include <QFontDatabase>

#include "ui/view/overlay.h"
#include "ui/view/viewport.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

QString describeCosts(const Viewport& viewport) {
    const RenderThread::Picture& picture = viewport.picture();
    const auto row = [](std::string_view name, double milliseconds) {
        return "\n" + toQt(name).leftJustified(8) + QString("%1 ms").arg(milliseconds, 7, 'f', 2);
    };
    QString text = QString("%1×%2, %3")
                       .arg(picture.request.size.width())
                       .arg(picture.request.size.height())
                       .arg(toQt(nameOf(picture.request.rung.quality)));
    text += row("frame", 1000 * viewport.period()) + row("drawing", 1000 * picture.seconds.value_or(0)) + "\n";
    for (std::size_t pass = 0; pass < passNames.size(); ++pass)
        text += row(passNames[pass], picture.costs.passMilliseconds[pass]);
    return text + QString("\n\n%1 draws\n%2 triangles").arg(picture.costs.drawCalls).arg(picture.costs.triangles);
}

}  // namespace

void addCostsOverlay(Viewport& viewport) {
    auto* overlay = new Overlay(viewport, Qt::AlignTop | Qt::AlignLeft);
    overlay->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    // Figures that changed with every frame could not be read.
    auto* pause = new QTimer(overlay);
    pause->setSingleShot(true);
    const auto refresh = [overlay, &viewport] {
        overlay->say(viewport.options().showsCosts ? describeCosts(viewport) : "");
    };
    QObject::connect(pause, &QTimer::timeout, overlay, refresh);
    QObject::connect(&viewport, &Viewport::drawn, overlay, [=, &viewport] {
        if (viewport.options().showsCosts == overlay->text().isEmpty()) refresh();
        if (viewport.options().showsCosts && !pause->isActive()) pause->start(300);
    });
}

}  // namespace storm
