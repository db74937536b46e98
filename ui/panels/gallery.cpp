#include "ui/panels/gallery.h"

#include <QApplication>
#include <QDir>
#include <QDrag>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "ui/document/document.h"
#include "ui/document/library.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

constexpr int sourceRole = Qt::UserRole;

/// A picture with its name across the foot, or a heading.
class Card : public QStyledItemDelegate {
public:
    explicit Card(QListWidget* list) : QStyledItemDelegate(list), list_(*list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = list_.viewport()->width();
        return {width, index.data(sourceRole).isValid() ? (width - 12) * 9 / 16 + 6 : option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect area = option.rect.adjusted(7, 3, -5, -3);
        const QString name = option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, area.width() - 10);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(theme::quiet);
        if (index.data(sourceRole).isValid()) {
            paintPicture(*painter, option, area, index.data(Qt::DecorationRole).value<QPixmap>());
            painter->setPen(theme::text);
        }
        painter->drawText(area.adjusted(5, -2, 0, -2), Qt::AlignBottom, name);
        painter->restore();
    }

private:
    static void paintPicture(QPainter& painter, const QStyleOptionViewItem& option, QRect area,
                             const QPixmap& picture) {
        QPainterPath outline;
        outline.addRoundedRect(area, 4, 4);
        QLinearGradient shade(0, area.bottom() - 1.8 * option.fontMetrics.height(), 0, area.bottom());
        shade.setStops({{0, Qt::transparent}, {1, QColor(0, 0, 0, 190)}});
        painter.setClipPath(outline);
        painter.fillRect(area, theme::well);
        painter.drawPixmap(area, picture.isNull() ? picture
                                                  : picture.scaled(area.size() * painter.device()->devicePixelRatio(),
                                                                   Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.fillRect(area, shade);
        painter.setClipping(false);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter.strokePath(outline, QPen(theme::quiet, 1.5));
        if (option.state.testFlag(QStyle::State_Selected)) painter.strokePath(outline, QPen(theme::accent, 2));
    }

    const QListWidget& list_;
};

}  // namespace

Gallery::Gallery(const Document& document) : document_(document) {
    setObjectName("gallery");
    setAccessibleName("Presets");
    setItemDelegate(new Card(this));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumWidth(7 * fontMetrics().height());
    setFocusPolicy(Qt::TabFocus);

    connect(this, &QListWidget::itemClicked, this, &Gallery::choose);
    connect(&document, &Document::changed, this, &Gallery::markCurrent);
    connect(&thumbnailer_, &Thumbnailer::ready, this, &Gallery::takePicture);
    // Once scrolling has come to rest.
    pictureDelay_.setSingleShot(true);
    pictureDelay_.setInterval(100);
    connect(&pictureDelay_, &QTimer::timeout, this, &Gallery::requestVisiblePictures);
}

void Gallery::refresh() {
    const int scrolled = verticalScrollBar()->value();
    const int row = currentRow();
    clear();
    const QStringList own = library::ownFiles();
    QHash<QString, int> namesakes;
    for (const QString& source : own + builtInNames()) ++namesakes[entryFor(source).title];

    if (!own.isEmpty()) addHeading("Yours");
    for (const QString& source : own) {
        const Entry& entry = entries_[source];
        const QString file = QFileInfo(source).completeBaseName();
        // Several may have begun as the same preset.
        const bool needsFile = namesakes[entry.title] > 1 && file != entry.title;
        addCard(source, needsFile ? entry.title + " (" + file + ")" : entry.title, entry.about + "\n" + source);
    }
    if (!own.isEmpty()) addHeading("Built in");
    for (const QString& name : builtInNames()) addCard(name, entries_[name].title, entries_[name].about);

    setCurrentRow(row);
    markCurrent();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

const Gallery::Entry& Gallery::entryFor(const QString& source) {
    const QFileInfo file(source);
    const auto stamp = file.isAbsolute() ? std::pair(file.lastModified(), file.size()) : Entry::Stamp();
    Entry& entry = entries_[source];
    if (entry.stamp == stamp) return entry;

    entry = {.stamp = stamp, .title = file.completeBaseName()};
    try {
        entry.preset = loadPreset(source).preset;
        entry.title = titleOf(*entry.preset, source);
        entry.about = toQt(entry.preset->description).left(400);
    } catch (const std::runtime_error& error) {
        entry.about = error.what();
    }
    return entry;
}

void Gallery::addCard(const QString& source, const QString& text, const QString& tip) {
    auto* card = new QListWidgetItem(text, this);
    card->setData(sourceRole, source);
    card->setData(Qt::DecorationRole, entries_[source].picture);
    card->setToolTip(plainTip(tip.trimmed()));
}

void Gallery::requestVisiblePictures() {
    std::vector<std::pair<QString, Preset>> wanted;
    for (int row = 0; row < count(); ++row) {
        const QString source = item(row)->data(sourceRole).toString();
        if (source.isEmpty() || !visualItemRect(item(row)).intersects(viewport()->rect())) continue;
        const Entry& entry = entries_[source];
        if (entry.preset && entry.picture.isNull()) wanted.emplace_back(source, *entry.preset);
    }
    if (std::exchange(requested_, wanted) != wanted) thumbnailer_.request(wanted);
}

void Gallery::takePicture(const QString& source, const Preset& preset, const QImage& image) {
    // It must not count as missing, or the rest would be asked for afresh.
    std::erase(requested_, std::pair(source, preset));
    Entry& entry = entries_[source];
    if (entry.preset != preset) return;
    entry.picture = QPixmap::fromImage(image);
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(sourceRole) == source) item(row)->setData(Qt::DecorationRole, entry.picture);
    }
}

void Gallery::paintEvent(QPaintEvent* event) {
    pictureDelay_.start();
    QListWidget::paintEvent(event);
}

void Gallery::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return choose(currentItem());
    QListWidget::keyPressEvent(event);
}

void Gallery::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    QListWidget::mousePressEvent(event);
}

void Gallery::mouseMoveEvent(QMouseEvent* event) {
    const QListWidgetItem* card = event->buttons() == Qt::LeftButton ? itemAt(pressedAt_) : nullptr;
    if (card == nullptr || !card->data(sourceRole).isValid()) return QListWidget::mouseMoveEvent(event);
    if ((event->pos() - pressedAt_).manhattanLength() < QApplication::startDragDistance()) return;
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setData(mimeType, card->data(sourceRole).toString().toUtf8());
    if (const auto picture = card->data(Qt::DecorationRole).value<QPixmap>(); !picture.isNull())
        drag->setPixmap(picture.scaledToWidth(80, Qt::SmoothTransformation));
    drag->exec(Qt::CopyAction);
}

void Gallery::contextMenuEvent(QContextMenuEvent* event) {
    const QListWidgetItem* card = event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    const QString source = card == nullptr ? QString() : card->data(sourceRole).toString();
    if (!source.isEmpty()) emit menuWanted(source, event->globalPos());
}

void Gallery::addHeading(const QString& text) { (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags); }

void Gallery::choose(const QListWidgetItem* item) {
    if (item == nullptr || !item->data(sourceRole).isValid()) return;
    // Later, since opening a file rebuilds the list that is still handling this click.
    QMetaObject::invokeMethod(
        this, [this, source = item->data(sourceRole).toString()] { emit chosen(source); }, Qt::QueuedConnection);
}

void Gallery::markCurrent() {
    const QString source = QDir::cleanPath(document_.saved().source);
    for (int row = 0; row < count(); ++row) {
        selectionModel()->select(model()->index(row, 0), item(row)->data(sourceRole) == source
                                                             ? QItemSelectionModel::Select
                                                             : QItemSelectionModel::Deselect);
    }
}

}  // namespace storm
