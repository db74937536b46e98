#pragma once

#include <vector>

#include "scene/render/gl/gl.h"
#include "scene/render/render_settings.h"

namespace storm {

/// Measures how long the driver spends in each pass, with timestamp queries.
class PassTimer {
public:
    /// Drops earlier timestamps. Timing slows a frame down, so it stays off unless `isEnabled`.
    void start(bool isEnabled);
    /// Adds the time since the last call to this pass.
    void endPass(Pass pass);
    /// Waits for the driver, and returns the totals. They are zero if timing was off.
    PassMilliseconds finish();

private:
    struct Timestamp {
        Pass endedPass = {};
        gl::Query query;
    };

    void addTimestamp(Pass endedPass);

    std::vector<Timestamp> timestamps_;
};

}  // namespace storm
