#include "ui/input/help.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QVBoxLayout>

#include "scene/files/files.h"
#include "ui/export/device_choice.h"
#include "ui/view/overlay.h"
#include "ui/view/self_test_dialog.h"
#include "ui/view/viewport.h"
#include "ui/widgets/section.h"

namespace storm {

void showKeys(QWidget& window, KeySheet which) {
    const auto part = [](const char* name) { return contentsOf(QString(":/ui/resources/keys-%1.html").arg(name)); };
    const QString text =
        "<style>h4 { color: #62b4d8; margin-top: 12px; margin-bottom: 4px } th { text-align: left; padding-right: 16px "
        "}</style><table><tr><td style='padding-right: 36px'>" +
        part("scene") + part(which == KeySheet::Editor ? "editor" : "player") +
        "</td></tr></table><p>Single letters, digits and marks go by their place on a US keyboard.</p>";
    auto* sheet = new QDialog(&window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle("Keys and Mouse");
    stack(*sheet, {new QLabel(text)}, 0)->setContentsMargins(18, 10, 18, 18);
    sheet->show();
}

void addHelpActions(QMenu& menu, Viewport& viewport, Transport& transport) {
    menu.addAction("&Keys and Mouse", Qt::Key_F1, &viewport,
                   [&viewport] { showKeys(*viewport.window(), KeySheet::Editor); });
    menu.addAction("&Self-Test…", &viewport, [&viewport, &transport] {
        // A moving scene would slow down what is being timed.
        transport.setPaused(true);
        showSelfTest(*viewport.window(), offscreenDevice(viewport.device()));
    });
    menu.addAction("&About", &viewport, [&viewport] {
        QMessageBox::about(viewport.window(), "About Stormahead",
                           "Stormahead " + QApplication::applicationVersion() + "\nDesign a storm at sea.");
    });
}

void offerFirstHint(Viewport& viewport, bool hasCrossbow) {
    QSettings settings;
    if (settings.value("hintShown").toBool()) return;
    settings.setValue("hintShown", true);
    QStringList hints = {"Drag to orbit", "Right button and W A S D to fly"};
    if (hasCrossbow) hints << "Click to shoot";
    hints << "F1 lists the keys";
    announce(viewport, hints.join("  ·  "), 15);
}

}  // namespace storm
