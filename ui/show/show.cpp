#include "ui/show/show.h"

#include "ui/document/document.h"
#include "ui/play/transport.h"

#include <utility>

namespace storm {
namespace {

/// Quicker changes could flash more than three times a second, even with fades.
constexpr int shortestEntryMilliseconds = 350;

}  // namespace

Show::Show(Playlist& playlist, Document& document, Transport& transport, Timing timing, Open open)
    : playlist_(playlist),
      document_(document),
      transport_(transport),
      timing_(std::move(timing)),
      open_(std::move(open)) {
    // The first entry is there at once, so its fade counts as over.
    if (playlist.current() >= 0) played_ = playlist.path().isEmpty() ? 0 : playlist.entry(playlist.current()).fade;
    connect(&document, &Document::opened, this, [this] { played_.reset(); });
    connect(&timer_, &QTimer::timeout, this, &Show::poll);
    sincePoll_.start();
    timer_.start(100);
    if (playlist.size() > 0)
        transport.setEnding(timing_.fade,
                            [this] { return playlist_.path().isEmpty() && timing_.every > 0 && moveOn(1); });
}

void Show::step(int way) {
    // In a list of names with nothing else to play, an animation starts again.
    if (!moveOn(way) && playlist_.path().isEmpty() && transport_.playback().range().hasEnd())
        enter(LoadedPreset(document_.saved()));
}

bool Show::goTo(int index) {
    const std::optional<LoadedPreset> loaded = playlist_.goTo(index);
    if (loaded) enter(*loaded);
    return loaded.has_value();
}

bool Show::moveOn(int way) {
    const std::optional<LoadedPreset> next = playlist_.step(way);
    const bool isSame = next && playlist_.path().isEmpty() && next->source == document_.saved().source &&
                        next->preset == document_.preset();
    if (next && !isSame) enter(*next);
    return next && !isSame;
}

void Show::enter(const LoadedPreset& loaded) {
    const bool hasOwnTimes = !playlist_.path().isEmpty() && playlist_.current() >= 0;
    if (hasOwnTimes && sinceEntered_.isValid() && !sinceEntered_.hasExpired(shortestEntryMilliseconds)) {
        waiting_ = loaded;
        return emit changed();
    }
    sinceEntered_.start();
    transport_.setNextFade(hasOwnTimes ? playlist_.entry(playlist_.current()).fade : timing_.fade);
    // A picture's preset plays like any other.
    open_({.preset = loaded.preset, .path = loaded.path, .bytes = loaded.bytes, .source = loaded.source});
    waiting_.reset();
    played_ = 0;
    emit changed();
}

bool Show::isDue() const {
    if (!played_ || playlist_.current() < 0) return false;
    if (!playlist_.path().isEmpty()) {
        const PlaylistEntry& entry = playlist_.entry(playlist_.current());
        return entry.hold && *played_ >= entry.fade + *entry.hold;
    }
    // An animation moves on when it ends. A hidden scene stands still, so then the clock decides.
    const PlayRange& range = transport_.playback().range();
    return timing_.every > 0 &&
           (range.hasEnd() ? !timing_.isSeen() && *played_ >= range.length : *played_ >= timing_.every);
}

void Show::poll() {
    constexpr int pollsBetweenReads = 5;
    const double elapsed = static_cast<double>(sincePoll_.restart()) / 1000;
    if (++polls_ % pollsBetweenReads == 0 && playlist_.reloadIfChanged()) emit changed();
    if (waiting_) return enter(LoadedPreset(*waiting_));
    if (played_ && !transport_.isPaused()) *played_ += elapsed;
    // If nothing else can be read now, it is tried again after as long.
    if (isDue() && !moveOn(1)) played_ = 0;
}

}  // namespace storm
