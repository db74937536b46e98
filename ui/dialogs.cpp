#include "ui/dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace storm {

QMessageBox::StandardButton ask(QWidget& parent, const QString& question, QMessageBox::StandardButtons answers) {
    QMessageBox box(QMessageBox::Question, "Stormahead", question, answers, &parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QString askWhereToSave(QWidget& parent, const QString& title, const QString& suggestion, const QString& filter) {
    QFileDialog dialog(&parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString fileNameFor(const QString& title) {
    const QStringList words = title.left(60).toLower().split(
        QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), Qt::SkipEmptyParts);
    return words.isEmpty() ? "storm" : words.join('-');
}

}  // namespace storm
