#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <set>

namespace storm {

class Transport;

/// Flies the camera for as long as any of W, A, S, D, Q and E is held.
class Flight : public QObject {
public:
    explicit Flight(Transport& transport);

    /// Returns false for a key that does not fly.
    bool press(int key);
    void release(int key) { held_.erase(key); }
    void stop() { held_.clear(); }
    void setFast(bool fast) { isFast_ = fast; }

private:
    void step();

    Transport& transport_;
    std::set<int> held_;
    bool isFast_ = false;
    QTimer timer_;
    QElapsedTimer sinceStep_;
};

}  // namespace storm
