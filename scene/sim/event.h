#pragma once

#include <functional>
#include <glm/vec3.hpp>

namespace storm {

/// Something that happens in the scene without the user's input.
struct Event {
    enum class Kind { Strike, Leap, BowSplash, Splash };

    Kind kind = Kind::Strike;
    /// When it begins.
    double time = 0;
    /// When it is best seen: a strike at its brightest, and a leap at its top.
    double peak = time;
    glm::dvec3 position = {};
};

/// Is called for each event as the simulation steps past it.
using EventHandler = std::function<void(const Event&)>;

}  // namespace storm
