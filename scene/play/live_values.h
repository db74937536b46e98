#pragma once

#include "scene/play/flicker_guard.h"
#include "scene/preset/parameter.h"

#include <optional>
#include <string>
#include <vector>

namespace storm {

/// A parameter of the preset, or of one of its terms, that can be set during a show.
struct LiveTarget {
    /// Exactly one of these is not null.
    const Parameter<Preset>* ofPreset = nullptr;
    const Parameter<Wave>* ofTerm = nullptr;
    std::size_t term = 0;

    /// `path` is such as "foam.start" or "waves.3.height". Text, curves and bookkeeping cannot be set live.
    static std::optional<LiveTarget> find(std::string_view path);

    [[nodiscard]] const ParameterInfo& parameter() const;
    /// Nothing if the preset has no such term.
    [[nodiscard]] std::optional<Value> valueIn(const Preset& preset) const;
    /// Sets it as a hand in the editor would, so that nothing jumps at `time`. If it has keys, it gets one there.
    void set(Preset& preset, const Value& value, double time) const;

    bool operator==(const LiveTarget&) const = default;
};

/// Values that are laid over a preset and its keys, without changing it.
///
/// They cannot make the picture flicker. A change that turns a value back, or that is large and sudden, waits until a
/// `FlickerGuard` admits it.
class LiveValues {
public:
    /// Moves toward `value` from `present`, over `seconds` of real time.
    void set(const LiveTarget& target, const Value& present, const Value& value, double seconds);
    /// Lets go of one, or with no target, of all. Returns whether any was held.
    bool release(const std::optional<LiveTarget>& target = {});

    [[nodiscard]] bool holds(const LiveTarget& target) const;
    [[nodiscard]] bool isEmpty() const { return held_.empty(); }
    /// Whether any has yet to reach its value.
    [[nodiscard]] bool isMoving() const;

    /// Lets real time pass. `preset` must have come from `over`, and is brought up to date at the scene's `time`.
    /// Returns whether that has changed it.
    bool advance(Preset& preset, double elapsed, double time, FlickerGuard& guard);
    /// `base` with all the values, and without the keys that they replace.
    [[nodiscard]] Preset over(Preset base, double time) const;
    /// Makes them part of the preset. Those that have keys get a key at `time`.
    void keepIn(Preset& preset, double time) const;

private:
    struct Held {
        LiveTarget target;
        /// Two keys, in real time.
        Track fade;
        Value shown;
        bool isApplied = false;
        /// Its last change as a fraction of its slider, or 0 if it stood still in the last frame.
        double lastStep = 0;
        /// The sign of its last change that could be seen, and how far it has come back since.
        double heading = 0;
        double retreat = 0;
    };

    static bool admits(Held& held, double step, FlickerGuard& guard);

    /// The dial's come first, since they move others.
    std::vector<Held> held_;
    double realTime_ = 0;
};

}  // namespace storm
