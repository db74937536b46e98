#pragma once

#include <QColor>
#include <vector>

#include "ui/timeline/key_area.h"
#include "ui/timeline/key_markers.h"

namespace storm {

class Document;

/// The values of the selected tracks over time, or of all if they are few and none is selected. Each curve fills the
/// height by itself.
class KeyCurves : public KeyArea {
    Q_OBJECT

public:
    KeyCurves(Document& document, Transport& transport, Timeline& timeline, TrackTree& tree, KeyEditor& editor);

    /// Where a track's curve is at a time, if it is shown.
    [[nodiscard]] std::optional<QPointF> pointOf(std::string_view path, double time) const;

protected:
    void paintKeys(QPainter& painter, const QRect& area) override;
    [[nodiscard]] KeySelection within(const QRectF& area) const override;
    [[nodiscard]] KeySelection around(QPointF position, double reach) const override;
    [[nodiscard]] KeyEditor::Revalue raisedBy(double pixels) const override;
    void addKeyAt(QPointF position) override;

private:
    struct Plot {
        const Track* track;
        const ParameterInfo* parameter;
        QColor color;
        /// For each key. A bearing goes on past 360° here, so that its curve has no jump.
        std::vector<double> values;
        /// The values at the bottom and the top.
        double low = 0;
        double high = 1;
    };

    void rebuild();
    void fitHeight(Plot& plot, const Plot* before) const;
    [[nodiscard]] const Plot* plotOf(std::string_view path) const;
    [[nodiscard]] double toY(const Plot& plot, double value) const;
    [[nodiscard]] double yAt(const Plot& plot, double time) const;
    void paintScale(QPainter& painter, const Plot& plot) const;
    void paintPlot(QPainter& painter, const Plot& plot, const QRect& area);

    Document& document_;
    /// Keeps the tracks that the plots point to.
    CopyOnWrite<Animation> shown_;
    std::vector<Plot> plots_;
    KeyMarkers markers_;
};

}  // namespace storm
