#pragma once

#include <QLineEdit>

namespace storm {

/// Where a number is typed. A double click takes all of it, where Qt would take only the digits after the point.
class NumberLine : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { selectAll(); }
};

}  // namespace storm
