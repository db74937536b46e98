#pragma once

#include <QWidget>

#include "ui/waves/term_selection.h"

class QToolButton;

namespace storm {

class WaveTable;

/// The table of terms, with buttons to add, duplicate, remove and solo them. A term's tick mutes it.
class TermList : public QWidget {
    Q_OBJECT

public:
    explicit TermList(TermSelection& selection);

private:
    void refresh();
    void append(const QString& name, const std::vector<Wave>& waves);
    void add();
    void duplicate();
    void remove();

    void handBack();

    TermSelection& selection_;
    WaveTable* table_;
    QToolButton* add_;
    QToolButton* duplicate_;
    QToolButton* remove_;
    QToolButton* solo_;
    QToolButton* dial_;
    QToolButton* tail_;
    QToolButton* all_;
};

}  // namespace storm
