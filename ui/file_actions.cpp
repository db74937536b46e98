#include "ui/file_actions.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

#include "ui/dialogs.h"
#include "ui/text.h"
#include "ui/widgets/notice_bar.h"

namespace storm {

FileActions::FileActions(Document& document, NoticeBar& bar, QWidget& window)
    : document_(document), bar_(bar), window_(window) {}

void FileActions::addTo(QMenu& menu) {
    menu.addAction("&New", QKeySequence::New, this, [this] { replaceWith({}); });
    menu.addAction("&Open…", QKeySequence::Open, this, &FileActions::chooseAndOpen);
    menu.addSeparator();
    menu.addAction("&Save", QKeySequence::Save, this, &FileActions::save);
    menu.addAction("Save &As…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileActions::saveAs);
    menu.addAction("&Revert", this, &FileActions::revert);
}

void FileActions::open(const QString& nameOrPath) {
    try {
        // A file that is refused should not cost a question. The answer may save over it, so it is read again after.
        loadPreset(nameOrPath);
        if (!mayDrop()) return;
        bar_.hide();
        document_.open(loadPreset(nameOrPath));
        if (const std::string note = describeForeignKeys(document_.preset()); !note.empty()) {
            bar_.post(QFileInfo(nameOrPath).fileName() + ": " + toQt(note));
        }
    } catch (const std::runtime_error& error) {
        bar_.post(error.what());
    }
}

void FileActions::replaceWith(const LoadedPreset& loaded) {
    if (mayDrop()) document_.open(loaded);
}

bool FileActions::mayDrop() {
    if (!document_.isModified()) return true;
    const auto answer = ask(window_, "Save the changes to “" + document_.title() + "”?",
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileActions::save() {
    if (document_.saved().path.isEmpty()) return saveAs();
    return mayOverwrite() && write(document_.saved().path);
}

bool FileActions::saveAs() {
    const QString path =
        askWhereToSave(window_, "Save Preset",
                       QDir(startingFolder()).filePath(fileNameFor(document_.title()) + ".json"), "Presets (*.json)");
    return !path.isEmpty() && write(path);
}

void FileActions::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(&window_, "Open Preset", startingFolder(), "Presets (*.json);;All files (*)");
    if (!path.isEmpty()) open(path);
}

void FileActions::revert() {
    const QString question = "Go back to the saved “" + document_.title() + "”? Undo brings your edits back.";
    if (document_.isModified() &&
        ask(window_, question, QMessageBox::Discard | QMessageBox::Cancel) != QMessageBox::Discard)
        return;
    try {
        const LoadedPreset saved = document_.saved();
        document_.reload("Revert", QFileInfo(saved.path).isFile() ? loadPreset(saved.path) : saved);
    } catch (const std::runtime_error& error) {
        bar_.post(error.what());
    }
}

bool FileActions::write(const QString& path) {
    try {
        document_.saveAs(path);
        return true;
    } catch (const std::runtime_error& error) {
        bar_.post(QString(error.what()) + "\nYour edits are still here; try Save As.");
        return false;
    }
}

bool FileActions::mayOverwrite() {
    const LoadedPreset& saved = document_.saved();
    const QFileInfo file(saved.path);
    if (!file.isFile() || !file.isReadable()) return true;
    QString loss;
    if (readPresetBytes(saved.path) != saved.bytes) {
        loss = " has changed on disk since it was read. Saving replaces those changes.";
    } else if (hasComments(saved.bytes)) {
        loss = " has comments, which saving removes.";
    }
    return loss.isEmpty() ||
           ask(window_, file.fileName() + loss, QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

QString FileActions::startingFolder() const {
    return document_.saved().path.isEmpty() ? QDir::homePath() : QFileInfo(document_.saved().path).path();
}

}  // namespace storm
