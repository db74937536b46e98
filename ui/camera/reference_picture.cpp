#include "ui/camera/reference_picture.h"

#include <QBuffer>
#include <QFile>
#include <QFileDialog>
#include <QImageReader>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

#include "scene/files/png_text.h"
#include "ui/panels/parameter_section.h"
#include "ui/view/viewport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/section.h"

namespace storm {

ReferencePicture::ReferencePicture(Viewport& viewport) : QWidget(&viewport), viewport_(viewport) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
    hide();
    connect(&viewport, &Viewport::drawn, this, &ReferencePicture::place);
}

QString ReferencePicture::open(const QString& path) {
    QFile file(path);
    QBuffer png;
    if (file.open(QIODevice::ReadOnly) && isPng(file)) png.setData(withoutCompressedText(file.readAll()));
    QImageReader reader(png.data().isEmpty() ? static_cast<QIODevice*>(&file) : &png);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) return QFileInfo(path).fileName() + " cannot be shown: " + reader.errorString() + ".";
    setImage(image);
    return {};
}

void ReferencePicture::setImage(const QImage& image) {
    image_ = image;
    fitted_ = {};
    setSuspended(isSuspended_);
    update();
    emit changed();
}

void ReferencePicture::setOpacity(double opacity) {
    opacity_ = opacity;
    update();
}

void ReferencePicture::setSuspended(bool suspended) {
    isSuspended_ = suspended;
    const bool isShown = !isEmpty() && !suspended;
    viewport_.setReferenceShape(isShown ? std::optional(image_.size()) : std::nullopt);
    place();
    setVisible(isShown);
}

void ReferencePicture::place() { setGeometry(viewport_.pictureRect()); }

void ReferencePicture::paintEvent(QPaintEvent* /*event*/) {
    // The field of view is vertical, so in an export's shape it is the heights that must agree.
    const int rows = qRound(height() * devicePixelRatio());
    if (fitted_.height() != rows) fitted_ = image_.scaledToHeight(rows, Qt::SmoothTransformation);
    QRectF area(QPointF(), QSizeF(fitted_.size()) / devicePixelRatio());
    area.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setOpacity(opacity_);
    painter.drawImage(area, fitted_);
}

QWidget* makeReferenceControls(Viewport& viewport) {
    auto* picture = new ReferencePicture(viewport);
    QToolButton* choose = makeChoiceButton("Reference Picture…");
    choose->setToolTip("Lays a picture over the scene, to match its framing. It is neither saved nor exported.");
    QToolButton* remove = makeTextButton("Remove", "Takes the reference picture away");
    remove->setAccessibleName("Remove the reference picture");
    Control* opacity =
        makeFreeControl({{"opacity", "Its opacity", "How much the reference picture hides the scene.", unitRange},
                         Kind::Number,
                         "reference",
                         "Reference picture"},
                        0.5, [picture](const Value& value) { picture->setOpacity(std::get<double>(value)); });

    QObject::connect(choose, &QToolButton::clicked, picture, [=] {
        const QString path = QFileDialog::getOpenFileName(choose->window(), "Reference Picture", {},
                                                          "Pictures (*.jpg *.jpeg *.png *.bmp *.webp);;All files (*)");
        if (const QString fault = path.isEmpty() ? "" : picture->open(path); !fault.isEmpty())
            ask(*choose->window(), fault, QMessageBox::Ok);
    });
    QObject::connect(remove, &QToolButton::clicked, picture, &ReferencePicture::remove);
    const auto follow = [=] {
        remove->setEnabled(!picture->isEmpty());
        opacity->setUnused(picture->isEmpty() ? "needs a picture" : "");
    };
    follow();
    QObject::connect(picture, &ReferencePicture::changed, opacity, follow);

    auto* controls = new QWidget;
    stack(*controls, {makeRow({choose, remove}), opacity}, 2);
    return rowWithoutDiamond(controls);
}

}  // namespace storm
