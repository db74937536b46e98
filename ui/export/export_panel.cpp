#include "ui/export/export_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include "scene/export/page.h"
#include "scene/export/text_export.h"
#include "scene/export/video.h"
#include "scene/preset/camera_views.h"
#include "scene/sim/sea_stats.h"
#include "ui/document/document.h"
#include "ui/export/device_choice.h"
#include "ui/view/viewport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

double numberIn(const Control* control) { return std::get<double>(control->value()); }
int wholeIn(const Control* control) { return static_cast<int>(numberIn(control)); }
bool isOn(const Control* control) { return std::get<bool>(control->value()); }

QComboBox* makeList(const QString& name) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return list;
}

}  // namespace

RenderRequest requestOf(const Document& document, const Transport& transport, const Viewport& viewport, bool circles) {
    RenderRequest request = {document.withKnownModel(transport.playback().withLiveValues(document.preset())),
                             {transport.time(), transport.loop(), transport.openedQuality().value_or(Quality::High)},
                             viewport.pictureRect().size() * viewport.devicePixelRatio(),
                             document.saved().source,
                             exportDevice(viewport.device())};
    const CameraRig& rig = transport.rig();
    if (rig.isLookingAround() || !rig.isCircling()) request.still.view = rig.cameraAtStart(circles);
    return request;
}

ExportPanel::ExportPanel(Document& document, Transport& transport, Viewport& viewport)
    : document_(document),
      transport_(transport),
      viewport_(viewport),
      purposes_(makeList("What it is for")),
      formats_(makeList("Format")),
      note_(new QLabel),
      button_(new QPushButton("Export…")),
      sizes_(makeSizeButtons()) {
    stack(*this, {new QLabel("What is it for?"), purposes_, formats_, sizes_}, 4)->setContentsMargins(8, 4, 8, 8);
    const Range sides = between(1, longestSide, "px").slider(0, 7680);
    width_ = addSetting(Kind::Whole, {"width", "Width", "Across the picture.", sides});
    height_ = addSetting(Kind::Whole, {"height", "Height", "Up the picture.", sides});
    quality_ = addSetting(Kind::Choice, {"quality",
                                         "Quality",
                                         "Film adds many samples, for clean lines, motion blur and depth of field.",
                                         {},
                                         qualityNames});
    supersampling_ = addSetting(Kind::Whole, {"supersampling", "Supersampling", "Samples for each pixel, each way.",
                                              between(1, maxSupersampling, "×")});
    layers_ =
        addSetting(Kind::Switch, {"layers", "Depth and masks", "Adds Z, and masks of the ship, the sea and the sky."});
    metres_ = addSetting(
        Kind::Number, {"metres", "Covers", "The width of the sea that is exported.", metres(0.1, 1e6).slider(0, 2000)});
    tiles_ = addSetting(Kind::Switch, {"tile", "Tile", "Moves each term to the nearest that repeats over the map."});
    lutSide_ = addSetting(Kind::Whole, {"side", "Size", "The entries along each side of the cube.", lutSides});
    seconds_ = addSetting(
        Kind::Number, {"seconds", "Length", "How long it lasts.", between(0.1, longestSequence, "s").slider(0, 120)});
    fps_ = addSetting(Kind::Number, {"fps", "Frames", "Frames for each second.", between(1, 240, "/s").slider(0, 120)});
    loops_ = addSetting(Kind::Switch, {"loop", "Loop", "Makes the scene repeat exactly. The window previews it."});
    sound_ = addSetting(Kind::Switch, {"sound", "Sound", "Gives the video its sound."});
    // No format has all settings, and together they would make the window taller than a small screen.
    for (Control* control : {layers_, metres_, tiles_, lutSide_}) control->hide();
    setFocusProxy(purposes_);
    note_->setWordWrap(true);
    note_->setTextFormat(Qt::PlainText);
    for (QWidget* widget : QWidgetList{button_, note_}) layout()->addWidget(widget);
    static_cast<QVBoxLayout*>(layout())->addStretch();

    for (const ExportPurpose& each : exportPurposes()) purposes_->addItem(each.label, each.key);
    purposes_->setMaxVisibleItems(purposes_->count());
    purposes_->setCurrentIndex(std::max(purposes_->findData(QSettings().value("export/use")), 0));
    connect(purposes_, &QComboBox::currentIndexChanged, this, &ExportPanel::recall);
    connect(formats_, &QComboBox::activated, this, [this](int index) {
        QSettings().setValue(settingOf("format"), index);
        preview();
    });
    connect(button_, &QPushButton::clicked, this, &ExportPanel::jobRequested);
    // An edit may mend or break a loop, which takes too long to check for each step of a drag.
    auto* settling = new QTimer(this);
    settling->setSingleShot(true);
    connect(settling, &QTimer::timeout, this, &ExportPanel::preview);
    connect(&document, &Document::changed, this, [this, settling, duration = 0.0]() mutable {
        const double now = playRange(document_.preset()).length;
        if (std::exchange(duration, now) != now && isPreviewing_) recall();
        if (isOn(loops_)) settling->start(250);
    });
    recall();
}

Control* ExportPanel::addSetting(Kind kind, const Declaration& declaration) {
    Control* control = makeControl({declaration, kind, "export", "Export"});
    layout()->addWidget(control);
    connect(control, &Control::edited, this, [=, this](const Value& value) {
        control->display(value, value);
        QSettings().setValue(settingOf(declaration.key), kind == Kind::Switch ? isOn(control) : numberIn(control));
        preview();
    });
    return control;
}

QWidget* ExportPanel::makeSizeButtons() {
    const auto size = [this](const QString& name, double across, double up) {
        QToolButton* button = makeChoiceButton(name);
        button->setToolTip(QString("%1×%2").arg(across).arg(up));
        connect(button, &QToolButton::clicked, this, [=, this] {
            emit width_->edited(across);
            emit height_->edited(up);
        });
        return button;
    };
    return makeRow({size("720", 1280, 720), size("HD", 1920, 1080), size("4K", 3840, 2160), size("1:1", 1080, 1080),
                    size("Tall", 1080, 1920)});
}

const ExportPurpose& ExportPanel::purpose() const {
    return exportPurposes()[static_cast<std::size_t>(purposes_->currentIndex())];
}

QString ExportPanel::settingOf(std::string_view key) const {
    return QString("export/") + purpose().key + "/" + toQt(key);
}

void ExportPanel::recall() {
    QSettings settings;
    settings.setValue("export/use", purpose().key);
    formats_->clear();
    for (const ExportFormat& format : purpose().formats) formats_->addItem(format.label);
    formats_->setCurrentIndex(std::clamp(settings.value(settingOf("format")).toInt(), 0, formats_->count() - 1));

    const Quality quality = purpose().formats.front().lasts()
                                ? viewport_.options().quality.value_or(liveQuality(viewport_.isSoftware()))
                                : transport_.openedQuality().value_or(Quality::High);
    const std::initializer_list<std::pair<Control*, double>> usual = {{width_, purpose().size.width()},
                                                                      {height_, purpose().size.height()},
                                                                      {quality_, static_cast<double>(quality)},
                                                                      {supersampling_, 1},
                                                                      {metres_, SeaMap().metres},
                                                                      {tiles_, 0},
                                                                      {layers_, 0},
                                                                      {lutSide_, usualLutSide},
                                                                      {seconds_, shortestLoop},
                                                                      {fps_, 30},
                                                                      {loops_, 0},
                                                                      {sound_, 1}};
    const double animated = std::min(playRange(document_.preset()).length, longestSequence);
    for (const auto& [control, fallback] : usual) {
        const ParameterInfo& parameter = control->parameter();
        const double last = control == seconds_ && animated > 0
                                ? animated
                                : settings.value(settingOf(parameter.key), fallback).toDouble();
        const bool isValid = parameter.kind == Kind::Choice
                                 ? last >= 0 && last < static_cast<double>(parameter.choices.size())
                                 : parameter.accepts(last);
        const Value value = parameter.kind == Kind::Switch ? Value(last != 0) : Value(isValid ? last : fallback);
        control->display(value, value);
    }
    if (isPreviewing_) transport_.setOutside(false);
    showMap(isPreviewing_ && purpose().framing == ExportPurpose::Framing::Map);
    preview();
}

void ExportPanel::showMap(bool shows) {
    const CameraView present = transport_.rig().camera().view;
    std::optional<CameraView> next;
    if (!shows) {
        next = std::exchange(viewBeforeMap_, std::nullopt);
        // The user may have chosen another view since.
        if (present != CameraView::Map) return;
    } else if (present != CameraView::Map) {
        viewBeforeMap_ = present;
        next = CameraView::Map;
    }
    if (next) transport_.steer([view = *next](CameraRig& rig) { rig.setView(view); });
}

void ExportPanel::setPreviewing(bool previewing) {
    if (std::exchange(isPreviewing_, previewing) == previewing) return;
    document_.suspendSolo(previewing);
    if (previewing) {
        if (devices_ == nullptr) {
            devices_ = new DeviceChoice(viewport_.device());
            static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(button_), devices_);
        }
        return recall();
    }
    showMap(false);
    viewport_.setMask(std::nullopt);
    transport_.previewLoop({});
}

const ExportFormat& ExportPanel::format() const {
    return purpose().formats[static_cast<std::size_t>(formats_->currentIndex())];
}

bool ExportPanel::offersLayers() const {
    return format().isPicture() && format().suffix == QString("exr") &&
           purpose().framing != ExportPurpose::Framing::Panorama;
}

bool ExportPanel::followsCameraKeys() const {
    return (format().lasts() || format().kind == ExportFormat::Kind::Page) && !format().isMap() &&
           purpose().framing != ExportPurpose::Framing::Map && movesCamera(*document_.preset().animation);
}

ExportJob ExportPanel::job() const {
    const ExportFormat& format = ExportPanel::format();
    ExportJob job = {format,
                     requestOf(document_, transport_, viewport_, !format.lasts() || transport_.rig().isCircling())};
    StillSettings& still = job.request.still;
    job.request.size = {wholeIn(width_), wholeIn(height_)};
    still.quality = static_cast<Quality>(wholeIn(quality_));
    still.supersampling = wholeIn(supersampling_);
    still.isPanorama = purpose().framing == ExportPurpose::Framing::Panorama;
    job.request.hasLayers = offersLayers() && isOn(layers_);
    if (followsCameraKeys()) still.view.reset();
    const PlayRange range = playRange(document_.preset());
    if ((format.lasts() || format.kind == ExportFormat::Kind::Page) && (range.start > 0 || range.hasEnd()))
        still.time = range.start;

    job.sequence = {numberIn(seconds_),
                    exactRate(numberIn(fps_)),
                    format.lasts() && isOn(loops_),
                    {},
                    format.kind == ExportFormat::Kind::Video && !isOn(sound_)};
    job.sequence.loopStart = loopStartFor(document_.preset(), {still.time}, job.sequence.seconds);
    job.map = {static_cast<SeaMap::Kind>(
                   format.isMap() ? std::ranges::find(SeaMap::names, format.name) - SeaMap::names.begin() : 0),
               numberIn(metres_), isOn(tiles_)};
    job.lutSide = wholeIn(lutSide_);
    return job;
}

void ExportPanel::preview() {
    if (!isPreviewing_) return;
    const ExportJob planned = job();
    const ExportFormat& format = planned.format;
    const QString suffix = format.suffix;
    const bool isGltf = format.kind == ExportFormat::Kind::Gltf;
    const bool isFramed = (format.isPicture() || isGltf) && !planned.request.still.isPanorama;
    const auto show = [](const QWidgetList& widgets, bool shown) {
        std::ranges::for_each(widgets, [=](QWidget* widget) { widget->setVisible(shown); });
    };
    show({sizes_}, isFramed);
    show({width_, height_}, format.isPicture() || format.isMap() || isGltf);
    show({quality_, supersampling_}, format.isPicture());
    show({layers_}, offersLayers());
    show({metres_}, format.isMap() || isGltf);
    show({tiles_}, format.isMap());
    show({lutSide_}, format.kind == ExportFormat::Kind::Lut);
    show({seconds_, loops_}, format.lasts());
    show({fps_}, format.lasts() && format.kind != ExportFormat::Kind::Sound);
    show({sound_}, format.kind == ExportFormat::Kind::Video && suffix != "gif");

    QString fault;
    try {
        checkSequence(planned.sequence, planned.request.preset);
        if (suffix == "mp4") checkMp4(planned.request.size);
        if (format.kind == ExportFormat::Kind::Page) checkWebPlayer();
    } catch (const std::runtime_error& error) {
        fault = QString(error.what()).first(1).toUpper() + QString(error.what()).mid(1) + ".";
    }
    button_->setEnabled(fault.isEmpty());
    note_->setText(!fault.isEmpty()         ? fault
                   : planned.sequence.loops ? toQt(describeLoop(planned.request.preset, planned.sequence.loop()))
                   : followsCameraKeys()
                       ? purpose().advice + QString(" The camera follows its keys, wherever you are looking now.")
                       : purpose().advice);
    // A dock gives wrapped text no room of its own, so the Playlist panel below it would cut the note off.
    const QMargins margins = layout()->contentsMargins();
    note_->setMinimumHeight(0);
    note_->setMinimumHeight(note_->heightForWidth(minimumWidth() - margins.left() - margins.right()));
    viewport_.setMask(isFramed ? std::optional(planned.request.size) : std::nullopt);
    transport_.previewLoop(planned.sequence.loops && fault.isEmpty() ? planned.sequence.loop() : Loop());
}

}  // namespace storm
