#pragma once

#include <QWidget>

#include "ui/panels/term_selection.h"

class QToolButton;
class QTreeWidget;

namespace storm {

/// The table of terms, with buttons to add, duplicate, remove and solo them. A term's tick mutes it.
class TermList : public QWidget {
    Q_OBJECT

public:
    explicit TermList(TermSelection& selection);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void append(const QString& name, const std::vector<Wave>& waves);
    void add();
    void duplicate();
    void remove();
    void toggleMute();
    void handBack();

    TermSelection& selection_;
    QTreeWidget* table_;
    QToolButton* add_;
    QToolButton* duplicate_;
    QToolButton* remove_;
    QToolButton* solo_;
    QToolButton* dial_;
    QToolButton* tail_;
    QToolButton* all_;
};

}  // namespace storm
