#include "ui/show/playlist_panel.h"

#include "scene/files/files.h"
#include "scene/preset/json/json_values.h"
#include "ui/document/document.h"
#include "ui/document/places.h"
#include "ui/panels/gallery.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace storm {
namespace {

enum PlaylistColumn { PresetColumn, FadeColumn, HoldColumn };

/// Where a playlist is kept until the user saves it somewhere.
QString untitledPlaylist() { return QDir(places::data("playlists")).filePath("untitled.json"); }

QString nameOfEntry(const PlaylistEntry& entry) { return QFileInfo(entry.preset).completeBaseName().left(60); }

QStringList presetsIn(const QMimeData& data) {
    if (data.hasFormat(Gallery::mimeType)) return {QString(data.data(Gallery::mimeType))};
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    return paths;
}

}  // namespace

PlaylistPanel::PlaylistPanel(Show& show, Document& document, NoticeBar& bar)
    : show_(show),
      document_(document),
      bar_(bar),
      file_(new QLabel),
      table_(new QTableWidget(0, 3)),
      repeats_(new QCheckBox("Repeat")),
      go_(new QPushButton) {
    file_->setTextFormat(Qt::PlainText);
    file_->setWordWrap(true);
    table_->setObjectName("playlist");
    table_->setAccessibleName("Playlist");
    table_->setHorizontalHeaderLabels({"Preset", "Fade", "Hold"});
    // ResizeToContents would measure all rows again for each cell that is set, which stalls a long list.
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("000000"));
    table_->horizontalHeader()->setSectionResizeMode(PresetColumn, QHeaderView::Stretch);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    table_->setToolTip("Double-click a preset to play it. Times are in seconds. With no hold, an entry waits for Go.");
    go_->setObjectName("go");
    go_->setMinimumHeight(2 * fontMetrics().height());
    go_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    stack(*this, {makeFileButtons(), file_, table_, makeEditButtons(), repeats_, go_}, 4)
        ->setContentsMargins(8, 4, 8, 8);
    setMinimumWidth(15 * fontMetrics().height());
    setAcceptDrops(true);

    connect(&show, &Show::changed, this, &PlaylistPanel::refresh);
    connect(go_, &QPushButton::clicked, this, [this] { show_.step(1); });
    connect(repeats_, &QCheckBox::clicked, this,
            [this](bool on) { edit([on](PlaylistContents& contents) { contents.repeats = on; }); });
    connect(table_, &QTableWidget::cellChanged, this, &PlaylistPanel::takeCell, Qt::QueuedConnection);
    connect(
        table_, &QTableWidget::cellActivated, this,
        [this](int row, int column) {
            if (column == PresetColumn) show_.goTo(row);
        },
        Qt::QueuedConnection);
    if (const QString last = QSettings().value("playlist", untitledPlaylist()).toString(); QFileInfo(last).isFile())
        open(last);
    refresh();
}

QSize PlaylistPanel::sizeHint() const {
    // The gallery above it would otherwise leave room for only three entries.
    return {minimumWidth(), 40 * fontMetrics().height()};
}

QWidget* PlaylistPanel::makeFileButtons() {
    QToolButton* opener = makeTextButton("Open…", "Open a playlist");
    connect(opener, &QToolButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, "Open Playlist", show_.playlist().path(), "Playlists (*.json)");
        if (!path.isEmpty()) open(path);
    });
    QToolButton* saver = makeTextButton("Store As…", "Keep this playlist in another file from now on");
    connect(saver, &QToolButton::clicked, this, [this] {
        const QString path =
            askWhereToSave(*window(), "Store Playlist", QDir::home().filePath("show.json"), "Playlists (*.json)");
        if (!path.isEmpty()) store(show_.playlist().contents(), path);
    });
    return makeRow({opener, saver, nullptr});
}

QWidget* PlaylistPanel::makeEditButtons() {
    const auto button = [this](const QString& text, const QString& help, const std::function<void()>& act) {
        QToolButton* made = makeTextButton(text, help);
        connect(made, &QToolButton::clicked, this, act);
        return made;
    };
    const auto addOpenPreset = [this] {
        if (document_.saved().source.isEmpty())
            return bar_.post("Save this preset first, so that the playlist can name it.");
        add({document_.saved().source});
    };
    const auto remove = [this] {
        if (const int row = table_->currentRow(); row >= 0)
            edit([row](PlaylistContents& contents) { contents.entries.erase(contents.entries.begin() + row); });
    };
    return makeRow({button("Append", "Add the open preset to the playlist", addOpenPreset),
                    button("Take Out", "Take the selected entry out", remove), nullptr,
                    button("↑", "Move the selected entry up", [this] { moveRow(-1); }),
                    button("↓", "Move the selected entry down", [this] { moveRow(1); })});
}

void PlaylistPanel::open(const QString& path) {
    try {
        show_.playlist().open(path);
        QSettings().setValue("playlist", path);
    } catch (const std::runtime_error& error) {
        bar_.post(error.what());
    }
    refresh();
}

void PlaylistPanel::add(const QStringList& presets, int row) {
    edit([&](PlaylistContents& contents) {
        auto place = row < 0 ? contents.entries.end() : contents.entries.begin() + row;
        for (const QString& preset : presets) place = contents.entries.insert(place, {preset}) + 1;
    });
}

void PlaylistPanel::edit(const std::function<void(PlaylistContents&)>& change) {
    PlaylistContents contents = show_.playlist().contents();
    change(contents);
    const QString path = show_.playlist().path();
    store(contents, path.isEmpty() ? untitledPlaylist() : path);
}

void PlaylistPanel::store(const PlaylistContents& contents, const QString& path) {
    try {
        const bool losesComments =
            path == show_.playlist().path() && QFileInfo(path).isFile() && hasComments(readPresetBytes(path));
        if (!losesComments ||
            ask(*window(), QFileInfo(path).fileName() + " has comments or a fault, which this edit removes.",
                QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save) {
            show_.playlist().write(contents, path);
            QSettings().setValue("playlist", path);
        }
    } catch (const std::runtime_error& error) {
        bar_.post(error.what());
    }
    refresh();
}

void PlaylistPanel::takeCell(int row, int column) {
    if (row >= show_.playlist().size()) return;
    const QString text = table_->item(row, column)->text().remove('s').replace(',', '.').trimmed();
    const std::optional<double> seconds = numberFrom(text.toStdString());
    const ParameterInfo accepting = {{.range = column == FadeColumn ? PlaylistEntry::fades : PlaylistEntry::holds}};
    const bool waits = column == HoldColumn && (text.isEmpty() || text.compare("Go", Qt::CaseInsensitive) == 0);
    if (!waits && !(seconds && accepting.accepts(*seconds))) {
        bar_.post("The seconds must be " + toQt(accepting.accepted()) + ".");
        return refresh();
    }
    edit([&](PlaylistContents& contents) {
        PlaylistEntry& entry = contents.entries[static_cast<std::size_t>(row)];
        if (column == HoldColumn) entry.hold = seconds;
        if (column == FadeColumn) entry.fade = seconds.value_or(0);
    });
}

void PlaylistPanel::moveRow(int way) {
    const int row = table_->currentRow();
    if (row < 0 || row + way < 0 || row + way >= show_.playlist().size()) return;
    edit([&](PlaylistContents& contents) {
        std::iter_swap(contents.entries.begin() + row, contents.entries.begin() + row + way);
    });
    table_->selectRow(row + way);
}

void PlaylistPanel::refresh() {
    const Playlist& playlist = show_.playlist();
    const int next = playlist.neighbour(playlist.current(), 1);
    const QSignalBlocker blocker(table_);
    table_->setRowCount(playlist.size());
    for (int row = 0; row < playlist.size(); ++row) {
        const PlaylistEntry& entry = playlist.entry(row);
        const QString mark = row == playlist.current() ? "▶ " : row == next ? "▷ " : "";
        const QStringList texts = {mark + nameOfEntry(entry), QString::number(entry.fade),
                                   entry.hold ? QString::number(*entry.hold) : "Go"};
        for (int column = 0; column < texts.size(); ++column) {
            if (table_->item(row, column) == nullptr) table_->setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem* item = table_->item(row, column);
            item->setText(texts[column]);
            item->setForeground(row == playlist.current() ? theme::accent : theme::text);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column != PresetColumn));
        }
    }
    file_->setText(playlist.size() == 0 ? "Drag presets here, from the gallery or from a folder."
                                        : QFileInfo(playlist.path()).fileName());
    repeats_->setChecked(playlist.contents().repeats);
    go_->setEnabled(next >= 0);
    go_->setText(next < 0 ? "Go" : plainItem("Go: " + nameOfEntry(playlist.entry(next))));
}

void PlaylistPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (presetsIn(*event->mimeData()).isEmpty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void PlaylistPanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList presets = presetsIn(*event->mimeData());
    // A drop on the lower half of a row goes below it.
    const int y = table_->viewport()->mapFrom(this, event->position().toPoint()).y();
    const int row = table_->rowAt(y + table_->verticalHeader()->defaultSectionSize() / 2);
    // Later, so that a question does not hold up the program that the file was dragged from.
    QMetaObject::invokeMethod(
        this,
        [=, this] {
            if (presets.size() == 1 && isPlaylistFile(presets.first())) return open(presets.first());
            add(presets, row);
        },
        Qt::QueuedConnection);
}

}  // namespace storm
