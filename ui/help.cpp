#include "ui/help.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QVBoxLayout>

#include "scene/io/files.h"
#include "ui/overlay.h"
#include "ui/viewport.h"
#include "ui/widgets/section.h"

namespace storm {
namespace {

void showKeys(QWidget* window) {
    auto* sheet = new QDialog(window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle("Keys and Mouse");
    stack(*sheet, {new QLabel(openToRead(":/ui/resources/keys.html")->readAll())}, 0)
        ->setContentsMargins(18, 10, 18, 18);
    sheet->show();
}

}  // namespace

void addHelpActions(QMenu& menu, Viewport& viewport) {
    menu.addAction("&Keys and Mouse", Qt::Key_F1, &viewport, [&viewport] { showKeys(viewport.window()); });
    menu.addAction("&About", &viewport, [&viewport] {
        QMessageBox::about(viewport.window(), "About Stormahead",
                           "Stormahead " + QApplication::applicationVersion() + "\nDesign a storm at sea.");
    });
}

void offerFirstHint(Viewport& viewport) {
    QSettings settings;
    if (settings.value("hintShown").toBool()) return;
    settings.setValue("hintShown", true);
    (new Overlay(viewport, Qt::AlignBottom | Qt::AlignHCenter))
        ->sayBriefly("Drag to orbit  ·  Click to shoot  ·  F1 lists the keys", 15);
}

}  // namespace storm
