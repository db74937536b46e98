#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPalette>

#include "scene/files/files.h"

namespace storm::theme {

void apply() {
    QApplication::setStyle("Fusion");
    QPalette palette(control, window);
    palette.setColor(QPalette::Base, well);
    palette.setColor(QPalette::AlternateBase, control);
    palette.setColor(QPalette::Highlight, fill);
    palette.setColor(QPalette::Midlight, hover);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, quiet);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, quiet.darker(140));
    }
    QApplication::setPalette(palette);

    qApp->setStyleSheet(contentsOf(":/ui/resources/theme.qss"));
}

}  // namespace storm::theme
