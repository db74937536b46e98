#include "ui/view/display_menu.h"

#include <QActionGroup>
#include <QMenu>

#include "ui/view/viewport.h"

namespace storm {
namespace {

template <class Type>
void addChoice(QMenu& menu, Viewport& viewport, Type DisplayOptions::*option,
               const std::vector<std::pair<QString, Type>>& choices) {
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : choices) {
        QAction* action =
            group->addAction(menu.addAction(choice.first, &viewport, [&viewport, option, value = choice.second] {
                DisplayOptions options = viewport.options();
                options.*option = value;
                options.remember();
                viewport.setOptions(options);
            }));
        action->setCheckable(true);
        action->setChecked(viewport.options().*option == choice.second);
    }
}

}  // namespace

void addDisplayActions(QMenu& menu, Viewport& viewport) {
    addChoice(*menu.addMenu("&Quality"), viewport, &DisplayOptions::quality,
              {{"&Automatic", std::nullopt},
               {"&Standard", Quality::Standard},
               {"&Medium", Quality::Medium},
               {"&High", Quality::High}});
    addChoice(*menu.addMenu("Render Sca&le"), viewport, &DisplayOptions::scale,
              {{"&Automatic", 0}, {"&100%", 1}, {"&75%", 0.75}, {"&50%", 0.5}, {"&33%", 0.33}});
    addChoice(*menu.addMenu("Frame Ra&te"), viewport, &DisplayOptions::maxFps,
              {{"&Automatic", 0}, {"At Most &60", 60}, {"At Most &30", 30}, {"At Most &15", 15}});
    menu.addAction("Frame &Costs", Qt::Key_F3, &viewport,
                   [&viewport](bool shown) {
                       DisplayOptions options = viewport.options();
                       options.showsCosts = shown;
                       viewport.setOptions(options);
                   })
        ->setCheckable(true);
}

}  // namespace storm
