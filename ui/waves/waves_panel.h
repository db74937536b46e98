#pragma once

#include <QWidget>

#include "ui/waves/term_selection.h"

namespace storm {

class Transport;

/// The compass, the side view, the table of terms, and the controls for those that are selected.
class WavesPanel : public QWidget {
    Q_OBJECT

public:
    WavesPanel(Document& document, Transport& transport);

    /// The scene marks the crests of the selected terms only while the panel can be seen.
    void setInSight(bool inSight);

private:
    void markCrests();

    Transport& transport_;
    TermSelection* selection_;
    bool isInSight_ = false;
};

}  // namespace storm
