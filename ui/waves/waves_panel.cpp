#include "ui/waves/waves_panel.h"

#include <QVBoxLayout>

#include "ui/play/transport.h"
#include "ui/waves/compass.h"
#include "ui/waves/sea_profile.h"
#include "ui/waves/term_controls.h"
#include "ui/waves/term_list.h"
#include "ui/widgets/section.h"

namespace storm {

WavesPanel::WavesPanel(Document& document, Transport& transport)
    : transport_(transport), selection_(new TermSelection(document, this)) {
    QWidget* pictures = makeRow({new Compass(*selection_), new SeaProfile(transport)});
    auto* list = new TermList(*selection_);
    stack(*this, {pictures, list, makeTermControls(*selection_)}, 2)->setStretchFactor(list, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    connect(selection_, &TermSelection::changed, this, &WavesPanel::markCrests);
}

void WavesPanel::setInSight(bool inSight) {
    isInSight_ = inSight;
    markCrests();
}

void WavesPanel::markCrests() {
    std::vector<Wave> terms;
    for (const std::size_t index : selection_->chosen()) terms.push_back(selection_->preset().waves[index]);
    transport_.markCrests(isInSight_ ? terms : std::vector<Wave>());
}

}  // namespace storm
