#include "ui/document/file_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

#include "scene/files/model_file.h"
#include "scene/files/playlist_file.h"
#include "ui/document/library.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

/// A number that has been typed but not entered counts as an edit. Losing the focus enters it.
void enterTypedNumber() {
    if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget())) line->parentWidget()->setFocus();
}

}  // namespace

FileActions::FileActions(Document& document, NoticeBar& bar, QWidget& window)
    : document_(document), bar_(bar), window_(window) {}

void FileActions::addTo(QMenu& menu) {
    menu.addAction("&New", QKeySequence::New, this, [this] {
        if (mayDrop()) document_.open({});
    });
    menu.addAction("&Open…", QKeySequence::Open, this, &FileActions::chooseAndOpen);
    QMenu* recent = menu.addMenu("Open Recen&t");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    menu.addSeparator();
    menu.addAction("&Save", QKeySequence::Save, this, &FileActions::save);
    menu.addAction("Save &As…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileActions::saveAs);
    QAction* withModel = menu.addAction("Save with a Copy of the &Model", this, &FileActions::saveWithModel);
    const auto enable = [this, withModel] { withModel->setEnabled(!document_.preset().ship.model.empty()); };
    connect(&document_, &Document::changed, withModel, enable);
    enable();
    menu.addAction("&Revert", this, &FileActions::revert);
}

void FileActions::addClipboardActionsTo(QMenu& menu) {
    menu.addAction("&Copy Preset", Qt::CTRL | Qt::Key_C, this, [this] {
        QApplication::clipboard()->setText(toQt(writePreset(withModelPathFrom(document_.preset(), {}))));
    });
    menu.addAction("&Paste Preset", Qt::CTRL | Qt::Key_V, this, [this] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData()) take(*data);
    });
}

void FileActions::addLibraryActionsTo(QMenu& menu, const QString& nameOrPath) {
    const auto add = [&](const QString& text, const std::function<void()>& act) {
        menu.addAction(text, this, [=, this] {
            try {
                act();
            } catch (const std::runtime_error& error) {
                bar_.post(error.what());
            }
            emit libraryChanged();
        });
    };
    add("&Duplicate", [=] { library::duplicate(nameOrPath); });
    if (builtInNames().contains(nameOrPath)) return;
    add("&Rename…", [=, this] {
        const bool isOpen = QFileInfo(nameOrPath) == QFileInfo(document_.saved().path);
        if (isOpen && !mayDrop()) return;
        const QString name = QInputDialog::getText(&window_, "Rename", "Name", QLineEdit::Normal,
                                                   titleOf(loadPreset(nameOrPath).preset, nameOrPath))
                                 .trimmed();
        const QString path = name.isEmpty() ? QString() : library::rename(nameOrPath, name);
        if (isOpen && !path.isEmpty()) document_.open(loadPreset(path));
    });
    add("&Show in Folder", [=] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(nameOrPath).path())); });
    add(library::holds(nameOrPath) ? "Move to &Trash" : "Remove from &This List", [=] { library::remove(nameOrPath); });
}

void FileActions::listRecentFiles(QMenu& menu) {
    menu.clear();
    for (const QString& path : library::recentFiles()) {
        menu.addAction(plainItem(QFileInfo(path).fileName() + " – " + QFileInfo(path).dir().dirName()), this,
                       [this, path] { open(path); });
    }
    if (menu.isEmpty()) menu.addAction("None yet")->setEnabled(false);
}

void FileActions::take(const QMimeData& data) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        // Later, so that a question does not hold up the program that the file was dragged from.
        QMetaObject::invokeMethod(
            this, [this, url] { open(url.toLocalFile()); }, Qt::QueuedConnection);
        return;
    }
    try {
        const Preset taken = withModelFolder(decodePreset(data.text().toUtf8(), "The pasted text"), startingFolder());
        document_.edit("Paste Preset", [&](Preset& preset) { preset = taken; });
        noteForeignKeys("The pasted text");
    } catch (const PresetError& error) {
        bar_.post(error.what());
    }
}

void FileActions::noteOpened() {
    const QString source = document_.saved().source;
    noteForeignKeys(QFileInfo(source).fileName());
    if (!QDir::isAbsolutePath(source)) return;
    library::addRecentFile(source);
    emit libraryChanged();
}

void FileActions::noteForeignKeys(const QString& name) {
    if (const std::string note = describeForeignKeys(document_.preset()); !note.empty())
        bar_.post(name + ": " + toQt(note));
}

void FileActions::open(const QString& nameOrPath) {
    if (isModelName(nameOrPath)) return emit modelChosen(nameOrPath);
    if (isPlaylistFile(nameOrPath)) return emit playlistChosen(nameOrPath);
    try {
        // Opening a pipe would wait for ever if nothing writes to it.
        if (const QFileInfo file(nameOrPath); file.isAbsolute() && file.exists() && !file.isFile() && !file.isDir()) {
            return bar_.post(nameOrPath + ": cannot be read: it is not a regular file");
        }
        // A file that is refused should not cost a question. The answer may save over it, so it is read again after.
        loadPreset(nameOrPath);
        if (!mayDrop()) return;
        bar_.withdrawRemark();
        document_.open(loadPreset(nameOrPath));
        noteOpened();
    } catch (const std::runtime_error& error) {
        bar_.post(error.what());
    }
}

bool FileActions::mayDrop() {
    enterTypedNumber();
    if (!document_.isModified()) return true;
    const auto answer = ask(window_, "Save the changes to “" + document_.title() + "”?",
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileActions::save() {
    enterTypedNumber();
    if (document_.saved().path.isEmpty()) return saveAs();
    return mayOverwrite() && write(document_.saved().path);
}

bool FileActions::saveAs() {
    enterTypedNumber();
    const QString path =
        askWhereToSave(window_, "Save Preset",
                       QDir(startingFolder()).filePath(fileNameFor(document_.title()) + ".json"), "Presets (*.json)");
    if (path.isEmpty() || (QFileInfo(path) == QFileInfo(document_.saved().path) && !mayOverwrite())) return false;

    // A built-in that is changed, or saved under another name, is no longer what its own words describe.
    const QString chosen = QFileInfo(path).completeBaseName();
    const Preset saved = document_.saved().preset;
    if (builtInNames().contains(document_.saved().source)) {
        const bool isRenamed = chosen != fileNameFor(document_.title());
        const bool isAnother = isRenamed || document_.preset() != saved;
        document_.edit("Rename", [&](Preset& preset) {
            if (isRenamed && preset.name == saved.name) preset.name = chosen.toStdString();
            if (isAnother && preset.description == saved.description) preset.description.clear();
        });
    }
    return write(path);
}

void FileActions::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        &window_, "Open Preset", startingFolder(),
        "Presets, pictures, pages and models (*.json *.png *.html *.glb *.gltf);;All files (*)");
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
        if (hasModelFromPage(document_.preset())) copyModelTo(QFileInfo(path).absolutePath());
        document_.saveAs(path);
        library::addRecentFile(path);
        emit libraryChanged();
        return true;
    } catch (const std::runtime_error& error) {
        bar_.post(QString(error.what()) + "\nYour edits are still here; try Save As.");
        return false;
    }
}

void FileActions::copyModelTo(const QString& folder) {
    const QString path = modelPathOf(document_.preset());
    if (!hasModelFromPage(document_.preset()) && path.startsWith(folder + '/')) return;
    const QString copy =
        copyModel(*withModel(document_.withKnownModel(document_.preset())).modelLink.loaded, path, folder);
    document_.edit("Copy Ship Model", [&](Preset& preset) { preset = withModelFile(preset, copy); });
}

void FileActions::saveWithModel() {
    if (!save()) return;
    try {
        copyModelTo(QFileInfo(document_.saved().path).path());
        write(QString(document_.saved().path));
    } catch (const std::runtime_error& error) {
        bar_.post(error.what());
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
    return document_.saved().path.isEmpty() ? library::folder() : QFileInfo(document_.saved().path).path();
}

}  // namespace storm
