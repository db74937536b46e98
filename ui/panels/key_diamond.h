#pragma once

#include <QAbstractButton>
#include <functional>

#include "ui/document/document.h"

namespace storm {

/// Keys a track at the playhead, or takes that key away. It is filled on a key, and lit while the track has any.
class KeyDiamond : public QAbstractButton {
public:
    /// `keyInstead` is asked first, and returns true if it has dealt with the click.
    KeyDiamond(Document& document, std::string path, const QString& name, const std::function<bool()>& keyInstead = {});
    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().height(), fontMetrics().height() + 7}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Document& document_;
    std::string path_;
    bool isKeyed_ = false;
    bool isOnKey_ = false;
};

/// A diamond in the painter's pen and brush.
void drawDiamond(QPainter& painter, QPointF centre, double radius);

}  // namespace storm
