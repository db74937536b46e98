#include "ui/export/export_dialog.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

#include "scene/sim/survey.h"
#include "ui/document/document.h"
#include "ui/view/viewport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

constexpr std::array<std::string_view, 2> stillFormats = {"PNG", "JPG"};
constexpr std::array<std::string_view, 4> videoFormats = {"MP4", "WebM", "GIF", "PNG"};

double numberIn(const Control* control) { return std::get<double>(control->value()); }
int wholeIn(const Control* control) { return static_cast<int>(numberIn(control)); }

}  // namespace

Shot shotOf(const Document& document, const Transport& transport, const Viewport& viewport, bool circles) {
    Shot shot = {document.preset(),
                 {transport.time(), transport.frame().clock.loop, transport.openedQuality().value_or(Quality::High)},
                 viewport.pictureRect().size() * viewport.devicePixelRatio(),
                 document.saved().source,
                 exportDevice(viewport.device())};
    shot.preset.camera = transport.rig().cameraAtStart(circles);
    return shot;
}

ExportDialog::ExportDialog(Kind kind, Document& document, Transport& transport, Viewport& viewport)
    : QDialog(viewport.window()),
      kind_(kind),
      document_(document),
      transport_(transport),
      viewport_(viewport),
      loopBefore_(transport.frame().clock.loop),
      note_(new QLabel),
      device_(new DeviceChoice(viewport.device())) {
    const bool isVideo = kind == Kind::Video;
    const auto control = [this](storm::Kind type, const Declaration& declaration, Value value) {
        const ParameterInfo parameter = {declaration, type, "export", "Export"};
        // Numbers come back as they were last set.
        const QString setting = (kind_ == Kind::Video ? "video/" : "still/") + toQt(declaration.key);
        if (const Value last = QSettings().value(setting, -1).toDouble();
            type <= storm::Kind::Whole && parameter.accepts(last))
            value = last;
        return makeFreeControl(parameter, value, [this, setting](const Value& changed) {
            if (const double* number = std::get_if<double>(&changed)) QSettings().setValue(setting, *number);
            preview();
        });
    };
    using enum storm::Kind;
    const Range sides = between(1, longestSide, "px").slider(0, 7680);
    format_ = control(Choice,
                      {"format",
                       "Format",
                       "A PNG carries its preset.",
                       {},
                       isVideo ? std::span<const std::string_view>(videoFormats) : stillFormats},
                      0.0);
    width_ = control(Whole, {"width", "Width", "Across the picture.", sides}, 1920.0);
    height_ = control(Whole, {"height", "Height", "Up the picture.", sides}, 1080.0);
    quality_ =
        control(Choice,
                {"quality",
                 "Quality",
                 "Film adds many samples, for clean lines, motion blur and depth of field.",
                 {},
                 qualityNames},
                static_cast<double>(isVideo ? viewport.quality() : transport.openedQuality().value_or(Quality::High)));
    supersampling_ = control(
        Whole,
        {"supersampling", "Supersampling", "Samples for each pixel, each way.", between(1, mostSupersampling, "×")},
        1.0);
    seconds_ =
        control(Number, {"seconds", "Length", "From the playhead on.", between(0.1, longestFilm, "s").slider(0, 120)},
                shortestLoop);
    fps_ = control(Number, {"fps", "Frames", "Frames for each second.", between(1, 240, "/s").slider(0, 120)}, 30.0);
    loops_ = control(Switch, {"loop", "Loop", "Makes the scene repeat exactly. The window previews it."}, false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText("Export…");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    note_->setWordWrap(true);
    note_->setMinimumSize(QSize(19, 3) * fontMetrics().height());
    stack(*this,
          {format_, makeSizeButtons(), width_, height_, quality_, supersampling_, seconds_, fps_, loops_, device_,
           note_, buttons},
          4)
        ->setContentsMargins(12, 12, 12, 12);
    for (Control* forVideo : {seconds_, fps_, loops_}) forVideo->setHidden(!isVideo);

    document.suspendSolo(true);
    setWindowTitle(isVideo ? "Export Video" : "Export Still");
    setAttribute(Qt::WA_DeleteOnClose);
    adjustSize();
    // Over the panels, which leaves the scene in sight.
    move(parentWidget()->mapToGlobal(QPoint(parentWidget()->width() - width() - 8, 80)));
    preview();
}

QWidget* ExportDialog::makeSizeButtons() {
    const auto size = [this](const QString& name, double across, double up) {
        QToolButton* button = makeChoiceButton(name);
        button->setToolTip(QString("%1×%2").arg(across).arg(up));
        connect(button, &QToolButton::clicked, this, [=, this] {
            emit width_->edited(across);
            emit height_->edited(up);
        });
        return button;
    };
    return makeRow({size("720p", 1280, 720), size("1080p", 1920, 1080), size("4K", 3840, 2160),
                    size("Square", 1080, 1080), size("Tall", 1080, 1920)});
}

Shot ExportDialog::shot() const {
    Shot shot = shotOf(document_, transport_, viewport_, kind_ == Kind::Still || transport_.rig().isCircling());
    shot.size = {wholeIn(width_), wholeIn(height_)};
    shot.moment.quality = static_cast<Quality>(wholeIn(quality_));
    shot.moment.supersampling = wholeIn(supersampling_);
    return shot;
}

Film ExportDialog::film() const {
    return {numberIn(seconds_), exactRate(numberIn(fps_)), std::get<bool>(loops_->value())};
}

QString ExportDialog::suffix() const {
    return toQt(format_->parameter().choices[static_cast<std::size_t>(wholeIn(format_))]).toLower();
}

void ExportDialog::preview() {
    const Film planned = film();
    QString fault;
    if (planned.loops && planned.seconds < shortestLoop) fault = "A loop lasts at least 20 seconds.";
    if (suffix() == "mp4" && (wholeIn(width_) % 2 != 0 || wholeIn(height_) % 2 != 0))
        fault = "The width and the height of an MP4 must be even.";
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());

    viewport_.setMask(QSize(wholeIn(width_), wholeIn(height_)));
    if (kind_ == Kind::Video) transport_.setLoop(planned.loops && fault.isEmpty() ? planned.loopLength() : loopBefore_);
    const QString advice = planned.loops ? toQt(describeLoop(shot().preset, planned.loopLength()))
                                         : "Turn the view and move the playhead until the picture is right.";
    note_->setText(fault.isEmpty() ? advice : fault);
}

void ExportDialog::done(int result) {
    // Whoever hears of the result takes the shot, which must still be as it is previewed.
    QDialog::done(result);
    document_.suspendSolo(false);
    viewport_.setMask(std::nullopt);
    transport_.setLoop(loopBefore_);
}

}  // namespace storm
