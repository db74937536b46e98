#pragma once

#include <QAbstractButton>

#include "ui/document/document.h"

namespace storm {

/// Shows whether a value follows the Beaufort dial, as a small dial, or is the user's, as a pin. A click changes that.
class DialLink : public QAbstractButton {
public:
    DialLink(Document& document, const Parameter<Preset>& parameter, const QString& name);

    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().height(), fontMetrics().height() + 7}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Document& document_;
    const Parameter<Preset>& parameter_;
};

}  // namespace storm
