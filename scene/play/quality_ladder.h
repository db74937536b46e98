#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "scene/render/quality.h"

namespace storm {

/// One way to draw a moving picture.
struct Rung {
    Quality quality = Quality::Standard;
    /// The fraction of the window's pixels that is drawn each way.
    double scale = 1;
    /// Only `high` has this, where there is time to spare.
    bool isMultisampled = false;
    bool operator==(const Rung&) const = default;
};

QualitySettings settingsFor(const Rung& rung);

/// Chooses the quality and the scale of a moving picture from the time that its frames take, for the editor, `play` and
/// the web page alike. It gives up effects before sharpness. From the time of one rung it predicts those of the others,
/// so it goes straight to the best one that fits.
class QualityLadder {
public:
    struct Conditions {
        /// The pixels of the window.
        double pixels = 1;
        bool isSoftware = false;
        /// The rate of the display, or a lower one that the user wants.
        double maxFps = 60;
        /// What the user has chosen, if anything.
        std::optional<Quality> quality;
        std::optional<double> scale;
        bool operator==(const Conditions&) const = default;
    };

    /// `slowness` is what `slowness()` last gave for this device.
    explicit QualityLadder(std::optional<double> slowness = {});

    void setConditions(const Conditions& conditions);
    [[nodiscard]] Rung rung() const;

    /// In seconds.
    struct Timing {
        /// Without any waiting for the display.
        double drawing = 0;
        /// Since the last timing.
        double elapsed = 0;
        /// Since the frame before, or 0 where that says nothing about the device, as in a browser.
        double period = 0;
    };

    /// Give it only usual frames: not those that answer an edit, for example.
    void observe(const Timing& timing);
    /// Whether the rung has lasted a while. It is then left only for a change that lasts too.
    [[nodiscard]] bool isSettled() const;
    /// Makes the rung cheaper, after a frame could not be drawn at all. Returns false if it is already the cheapest.
    bool retreat();
    [[nodiscard]] bool hasRetreated() const { return retreats_ > 0; }

    /// The seconds that this device takes for a unit of work, once that is known.
    [[nodiscard]] std::optional<double> slowness() const { return slowness_; }
    /// The seconds that one sample of a full-sized still would take, if they can be told.
    [[nodiscard]] std::optional<double> stillSeconds() const;

private:
    struct Step {
        Rung rung;
        /// The seconds that a frame may take.
        double budget = 0;
        /// Once it has proved too slow, it is not tried again unless the device's slowness falls below this.
        std::optional<double> retryBelow;
    };

    void buildSteps();
    [[nodiscard]] double workOf(const Rung& rung) const;
    /// The first step that is predicted to take at most this fraction of its budget, or else the last.
    [[nodiscard]] std::size_t bestWithin(double fraction) const;
    /// The step to climb to, or the present one.
    [[nodiscard]] std::size_t climbTarget(double usualSeconds) const;
    void decide(double usualSeconds, double meanPeriod, double elapsed);
    void moveTo(std::size_t step);

    Conditions conditions_;
    /// From best to cheapest.
    std::vector<Step> steps_;
    std::size_t step_ = 0;
    std::optional<double> slowness_;

    /// The latest times on this step, and how many frames and seconds have been seen on it.
    std::vector<Timing> times_;
    int frames_ = 0;
    double sinceMove_ = 0;
    double lateFor_ = 0;
    double earlyFor_ = 0;
    /// The step that has just proved too slow.
    std::optional<std::size_t> tooSlow_;

    int retreats_ = 0;
    double sinceRetreat_ = 0;
    bool canMultisample_ = true;
};

}  // namespace storm
