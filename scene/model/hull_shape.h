#pragma once

#include "scene/model/model.h"

#include <array>
#include <vector>

namespace storm {

/// The outside of a model's hull, measured like a shipbuilder's table of offsets: at stations along x, and at levels up
/// y. Masts, sails, ropes and oars are no part of it. Above the rail, the outline at the rail goes on vertically.
class HullShape {
public:
    static constexpr int stations = 256;
    static constexpr int levels = 64;

    /// Where the hull is at one station and level.
    struct Offsets {
        /// The z of its two sides. They are equal where there is no hull.
        float port = 0;
        float starboard = 0;
        /// Half the width of the open water between twin hulls, or less than 0 if there is none.
        float tunnel = -1;
        /// How far the station is ahead of the stem or behind the stern. It is negative between them.
        float beyondEnds = 0;

        [[nodiscard]] float width() const { return starboard - port; }
    };

    /// `toShip` takes the model into the box from `low` to `high`.
    HullShape(const Model& model, const glm::mat4& toShip, glm::vec3 low, glm::vec3 high);

    /// Moves it up.
    void raise(float metres);

    /// The x and y of the corners of the table, whose entries are the centres of its cells.
    [[nodiscard]] glm::vec2 low() const { return low_; }
    [[nodiscard]] glm::vec2 high() const { return low_ + cell_ * glm::vec2(stations, levels); }
    /// Level by level, from the lowest.
    [[nodiscard]] const std::vector<Offsets>& table() const { return table_; }

    [[nodiscard]] Offsets offsetsAt(float x, float y) const;
    [[nodiscard]] float stem(float y) const;
    [[nodiscard]] float stern(float y) const;
    [[nodiscard]] float rail(float x) const { return alongHull(rails_, x); }
    /// The height of what a person would stand on: the deck, a roof, or the floor of an open boat.
    [[nodiscard]] float top(float x) const { return alongHull(tops_, x); }
    [[nodiscard]] float keel() const { return low_.y; }
    /// The lowest point of its body, which is above a fin keel.
    [[nodiscard]] float bottom() const { return low_.y + bottom_; }
    /// The height of the rail along the middle of the hull.
    [[nodiscard]] float mainRail() const { return low_.y + mainRail_; }
    [[nodiscard]] float beam() const { return beam_; }

private:
    using Profile = std::array<float, stations>;

    Offsets& at(int station, int level);
    [[nodiscard]] const Offsets& at(int station, int level) const;
    [[nodiscard]] glm::vec2 centreOf(int station, int level) const;
    [[nodiscard]] float alongHull(const Profile& profile, float x) const;
    void removeThinParts();
    std::array<int, stations> findRails();
    void closeAboveRails(const std::array<int, stations>& railLevels);
    void findEnds();

    glm::vec2 low_;
    glm::vec2 cell_;
    std::vector<Offsets> table_;
    /// These heights count from the keel.
    Profile rails_ = {};
    Profile tops_ = {};
    float mainRail_ = 0;
    float bottom_ = 0;
    float beam_ = 0;
};

}  // namespace storm
