#pragma once

#include <QDockWidget>

namespace storm {

/// A dock with a slim grip for a title bar, which shows its title only when no tab does.
QDockWidget* makeDock(const QString& title, QWidget* contents);

}  // namespace storm
