#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace storm {

QMessageBox::StandardButton ask(QWidget& parent, const QString& question, QMessageBox::StandardButtons answers,
                                QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::Question, "Stormahead", question, answers, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QString askWhereToSave(QWidget& parent, const QString& title, const QString& suggestion, const QString& filter) {
    QFileDialog dialog(&parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    if (dialog.exec() != QDialog::Accepted) return {};

    // Qt adds the suffix only to a name without a dot.
    QString chosen = dialog.selectedFiles().value(0);
    const QStringList patterns = filter.section('(', -1).chopped(1).split(' ');
    if (QDir::match(patterns, QFileInfo(chosen).fileName())) return chosen;
    const QFileInfo file(chosen + '.' + dialog.defaultSuffix());
    const bool isFree = !file.exists() || ask(parent, file.fileName() + " exists. Replace it?",
                                              QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    return isFree ? file.filePath() : QString();
}

QString fileNameFor(const QString& title) {
    const QStringList words = title.left(60).toLower().split(
        QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), Qt::SkipEmptyParts);
    return words.isEmpty() ? "storm" : words.join('-');
}

}  // namespace storm
