#include "ui/timeline/key_curves.h"

#include <algorithm>
#include <cmath>

#include "scene/animation/interpolation.h"
#include "scene/base/bearing.h"
#include "scene/base/rounding.h"
#include "ui/document/document.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/track_tree.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {

namespace {

/// The least of 1, 2 and 5 times a power of ten that is at least `size`.
double roundSize(double size) {
    const double power = std::pow(10, std::floor(std::log10(size)));
    return power * (size <= power ? 1 : size <= 2 * power ? 2 : size <= 5 * power ? 5 : 10);
}

std::vector<double> plottedValues(const Track& track, const ParameterInfo& parameter) {
    std::vector<double> values = {std::get<double>(track.keys.front().value)};
    for (std::size_t i = 1; i < track.keys.size(); ++i)
        values.push_back(values.back() + riseBetween(track.keys[i - 1], track.keys[i], parameter));
    return values;
}

}  // namespace

KeyCurves::KeyCurves(Document& document, Transport& transport, Timeline& timeline, TrackTree& tree, KeyEditor& editor)
    : KeyArea(transport, timeline, tree, editor), document_(document) {
    setObjectName("keyCurves");
    setAccessibleName("Curves");
    setToolTip(
        "Drag a key in time and value. Double-click a curve to add a key. Click a name on the left to see its curve "
        "alone.");
    connect(&tree, &TrackTree::changed, this, &KeyCurves::rebuild);
    connect(&tree, &QTreeWidget::itemSelectionChanged, this, &KeyCurves::rebuild);
    rebuild();
}

void KeyCurves::rebuild() {
    const CopyOnWrite<Animation> keepsOldTracks = std::exchange(shown_, document_.preset().animation);
    const std::set<std::string> chosen = tree().chosen();
    constexpr std::size_t fewTracks = 6;
    const bool showsAll = chosen.empty() && shown_->tracks.size() <= fewTracks;
    std::vector<Plot> plots;
    for (const Track& track : shown_->tracks) {
        const ParameterInfo* parameter = findParameter(track.path);
        if (parameter == nullptr || parameter->kind > Kind::Whole || !(showsAll || chosen.contains(track.path)))
            continue;
        // The golden angle keeps neighbours' hues apart.
        const auto hue = static_cast<int>(45 + 137 * (&track - shown_->tracks.data())) % 360;
        Plot& plot = plots.emplace_back(
            Plot{&track, parameter, QColor::fromHsv(hue, 140, 235), plottedValues(track, *parameter)});
        fitHeight(plot, plotOf(track.path));
    }
    plots_ = std::move(plots);
    update();
}

/// It keeps the scale that it had `before` for as long as that suits it, so that a key stays where it is dropped.
void KeyCurves::fitHeight(Plot& plot, const Plot* before) const {
    const double turns = before != nullptr && plot.parameter->isBearing()
                             ? std::round((before->values.front() - plot.values.front()) / 360)
                             : 0;
    for (double& value : plot.values) value += 360 * turns;
    const auto [least, most] = std::ranges::minmax(plot.values);
    const Range& range = plot.parameter->range;
    const double margin = std::max(0.15 * (most - least), 0.02 * (range.sliderMax - range.sliderMin));
    plot.low = least - margin;
    plot.high = most + margin;
    if (before == nullptr) return;
    const bool suits =
        least > before->low && most < before->high && 5 * (plot.high - plot.low) > before->high - before->low;
    if (!suits && !isDragging()) return;
    plot.low = before->low;
    plot.high = before->high;
}

const KeyCurves::Plot* KeyCurves::plotOf(std::string_view path) const {
    const auto found = std::ranges::find_if(plots_, [&](const Plot& plot) { return plot.track->path == path; });
    return found == plots_.end() ? nullptr : &*found;
}

double KeyCurves::toY(const Plot& plot, double value) const {
    const double fraction = (plot.high - value) / (plot.high - plot.low);
    return height() * (std::isfinite(fraction) ? std::clamp(fraction, -10.0, 10.0) : 0.5);
}

double KeyCurves::yAt(const Plot& plot, double time) const {
    const Key* from = keySpanAt(*plot.track, time).from;
    const double sinceKey = numberAt(*plot.track, *plot.parameter, time) - std::get<double>(from->value);
    return toY(plot, plot.values[static_cast<std::size_t>(from - plot.track->keys.data())] + sinceKey);
}

std::optional<QPointF> KeyCurves::pointOf(std::string_view path, double time) const {
    const Plot* plot = plotOf(path);
    return plot == nullptr ? std::nullopt : std::optional(QPointF(timeline().toX(time), yAt(*plot, time)));
}

void KeyCurves::paintScale(QPainter& painter, const Plot& plot) const {
    const double step = roundSize((plot.high - plot.low) * 2.2 * fontMetrics().height() / std::max(height(), 1));
    const double first = std::ceil(plot.low / step);
    for (int line = 0; line < 50 && (first + line) * step < plot.high; ++line) {
        const double value = tidied((first + line) * step) + 0.0;
        const int y = qRound(toY(plot, value));
        painter.fillRect(0, y, width(), 1, theme::control);
        painter.setPen(plot.color.darker(130));
        painter.drawText(QRect(0, y - 20, width() - 4, 20), Qt::AlignRight | Qt::AlignBottom,
                         QString::number(value) + " " + toQt(plot.parameter->range.unit));
    }
}

void KeyCurves::paintPlot(QPainter& painter, const Plot& plot, const QRect& area) {
    constexpr int pixelsPerPiece = 2;
    QPolygonF line;
    for (int x = (area.left() / pixelsPerPiece - 1) * pixelsPerPiece; x <= area.right() + 2 * pixelsPerPiece;
         x += pixelsPerPiece)
        line << QPointF(x, yAt(plot, timeline().toTime(x)));
    painter.setPen(plot.color);
    painter.drawPolyline(line);

    QPointF last = {-100, 0};
    for (std::size_t i = 0; i < plot.values.size(); ++i) {
        const Key& key = plot.track->keys[i];
        const QPointF centre = {timeline().toX(key.time), toY(plot, plot.values[i])};
        if (centre.x() > area.right() + 8) break;
        const bool isChosen = holds(editor().selection(), plot.track->path, key.time);
        // Of keys that would hide each other, one is drawn.
        if (!isChosen && (centre - last).manhattanLength() < 6) continue;
        last = centre;
        if (centre.x() > area.left() - 8)
            markers_.paint(painter, centre, key.ease, isChosen ? QColor(Qt::white) : plot.color);
    }
}

void KeyCurves::paintKeys(QPainter& painter, const QRect& area) {
    if (plots_.empty())
        return painter.drawText(rect(), Qt::AlignCenter, "Select a track of numbers on the left to see its curve.");
    const Plot* scaled = editor().selection().size() == 1 ? plotOf(editor().selection().begin()->first) : nullptr;
    if (scaled != nullptr || plots_.size() == 1) paintScale(painter, scaled != nullptr ? *scaled : plots_.front());
    int left = 6;
    for (const Plot& plot : plots_) {
        const QString& label = tree().find(plot.track->path)->label;
        painter.setPen(plot.color);
        if (left < width()) painter.drawText(left, fontMetrics().ascent() + 2, label);
        left += fontMetrics().horizontalAdvance(label) + 12;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Plot& plot : plots_) paintPlot(painter, plot, area);
}

KeySelection KeyCurves::within(const QRectF& area) const {
    KeySelection found;
    for (const Plot& plot : plots_) {
        for (std::size_t i = 0; i < plot.values.size(); ++i) {
            const double time = plot.track->keys[i].time;
            if (area.contains(timeline().toX(time), toY(plot, plot.values[i]))) found[plot.track->path].insert(time);
        }
    }
    return found;
}

KeySelection KeyCurves::around(QPointF position, double reach) const {
    const KeySelection found = within({position - QPointF(reach, reach), position + QPointF(reach, reach)});
    // Of keys that lie on each other, a click takes one: that of a track which is being worked on, or else the topmost.
    KeySelection taken;
    for (const Plot& plot : plots_) {
        const auto keys = found.find(plot.track->path);
        if (keys == found.end()) continue;
        taken = {{keys->first, {*keys->second.begin()}}};
        if (editor().selection().contains(keys->first)) break;
    }
    return taken;
}

KeyEditor::Revalue KeyCurves::raisedBy(double pixels) const {
    return [this, pixels](const ParameterInfo& parameter, const Value& value) {
        const Plot* plot = plotOf(parameter.path());
        if (plot == nullptr) return value;
        const double perPixel = (plot->high - plot->low) / height();
        const double step = roundSize(perPixel / 2);
        const double before = std::get<double>(value);
        const double after = tidied(std::round((before + pixels * perPixel) / step) * step);
        if (!std::isfinite(after)) return value;
        return Value(parameter.isBearing() && before == wrappedBearing(before) ? tidied(wrappedBearing(after)) : after);
    };
}

void KeyCurves::addKeyAt(QPointF position) {
    const double time = timeline().snapped(timeline().toTime(position.x()));
    const auto gapTo = [&](const Plot& plot) { return std::abs(yAt(plot, time) - position.y()); };
    const auto nearest = std::ranges::min_element(plots_, {}, gapTo);
    if (nearest != plots_.end() && gapTo(*nearest) < 20) editor().addKey(std::string(nearest->track->path), time);
}

}  // namespace storm
