#pragma once

#include "ui/show/playlist.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <functional>
#include <optional>

namespace storm {

class Document;
class Transport;

/// Runs a playlist: it opens each entry with its fade, and moves on when its time is up.
class Show : public QObject {
    Q_OBJECT

public:
    /// For a list of names, whose entries have no times of their own.
    struct Timing {
        /// With 0, it moves on only when it is told to.
        double every = 0;
        double fade = 4;
        /// A scene that cannot be seen stands still.
        std::function<bool()> isSeen = [] { return true; };
    };
    /// Puts a preset into the document.
    using Open = std::function<void(const LoadedPreset&)>;

    Show(Playlist& playlist, Document& document, Transport& transport, Timing timing, Open open);

    [[nodiscard]] Playlist& playlist() { return playlist_; }

    /// Forward by 1, or back by -1.
    void step(int way);
    /// Returns false if that entry cannot be read.
    bool goTo(int index);

signals:
    /// The playlist, or the place in it, has changed.
    void changed();

private:
    /// Returns false if there is no other preset to play.
    bool moveOn(int way);
    void enter(const LoadedPreset& loaded);
    void poll();
    [[nodiscard]] bool isDue() const;

    Playlist& playlist_;
    Document& document_;
    Transport& transport_;
    Timing timing_;
    Open open_;
    /// The seconds that the current entry has played. It is empty if something else has been opened since.
    std::optional<double> played_;
    /// An entry that waits to come in, because the one before has only just done so.
    std::optional<LoadedPreset> waiting_;
    QElapsedTimer sinceEntered_;
    QElapsedTimer sincePoll_;
    QTimer timer_;
    int polls_ = 0;
};

}  // namespace storm
