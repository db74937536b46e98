#pragma once

#include <QMessageBox>

namespace storm {

/// Asks a question in plain text, and waits for the answer.
QMessageBox::StandardButton ask(QWidget& parent, const QString& question, QMessageBox::StandardButtons answers,
                                QMessageBox::StandardButton usual = QMessageBox::NoButton);

/// A file to write, or nothing. A name that ends in none of the filter's suffixes, such as "force 9.5", gets that of
/// `suggestion`.
QString askWhereToSave(QWidget& parent, const QString& title, const QString& suggestion, const QString& filter);

/// A title as a harmless file name, such as "fog-bank".
QString fileNameFor(const QString& title);

}  // namespace storm
