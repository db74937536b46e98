#pragma once

#include <QWidget>

namespace storm {

class Transport;

/// A live cut through the sea along the keel, with the ship on it and the two levels of foam.
class SeaProfile : public QWidget {
    Q_OBJECT

public:
    explicit SeaProfile(Transport& transport);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Transport& transport_;
};

}  // namespace storm
