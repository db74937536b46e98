#pragma once

#include <QObject>

class QKeyEvent;

namespace storm {

/// Makes the single keys of the scene go by their place on the keyboard, whatever its layout prints on them.
class PhysicalKeys : public QObject {
public:
    /// Serves the window of `scene`, and its floating panels.
    explicit PhysicalKeys(QWidget& scene);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isForScene(QWidget& focus, const QKeyEvent& event) const;

    QWidget& scene_;
};

}  // namespace storm
