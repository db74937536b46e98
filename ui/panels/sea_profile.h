#pragma once

#include <QWidget>

namespace storm {

class Viewport;

/// A live cut through the sea along the keel, with the ship on it and the two levels of foam.
class SeaProfile : public QWidget {
    Q_OBJECT

public:
    explicit SeaProfile(Viewport& viewport);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Viewport& viewport_;
};

}  // namespace storm
