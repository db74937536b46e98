#include "scene/model/hull_shape.h"

#include "scene/base/median.h"
#include "scene/model/cross_section.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace storm {
namespace {

constexpr int lastStation = HullShape::stations - 1;

/// A median filter. It removes what is shorter than `radius`, and keeps a rising or a falling curve exactly.
template <class Value>
std::array<Value, HullShape::stations> withoutSpikes(const std::array<Value, HullShape::stations>& values, int radius) {
    std::array<Value, HullShape::stations> result = {};
    for (int station = 0; station <= lastStation; ++station) {
        std::vector<Value> window;
        for (int other = station - radius; other <= station + radius; ++other)
            window.push_back(values[static_cast<std::size_t>(std::clamp(other, 0, lastStation))]);
        result[static_cast<std::size_t>(station)] = medianOf(std::move(window));
    }
    return result;
}

/// The two entries on either side of a place in a list, and how far the place is from the first to the second.
struct Between {
    int first;
    float fraction;
};

Between entriesAround(float inCells, int count) {
    const float place = std::clamp(inCells - 0.5F, 0.0F, static_cast<float>(count - 1));
    const int first = std::min(static_cast<int>(place), count - 2);
    return {first, place - static_cast<float>(first)};
}

}  // namespace

HullShape::HullShape(const Model& model, const glm::mat4& toShip, glm::vec3 low, glm::vec3 high)
    : low_(low), table_(std::size_t{stations} * levels) {
    // No hull is deeper than this, so the levels are not spent on the masts.
    const glm::vec3 size = high - low;
    cell_ = glm::vec2(size.x, std::min(size.y, std::max(size.x / 2, size.z))) / glm::vec2(stations, levels);

    const std::vector<CrossSection> sections =
        crossSectionsOf(model, toShip, size.z / 2, centreOf(0, 0).x, cell_.x, stations);
    for (int station = 0; station <= lastStation; ++station) {
        for (int level = 0; level < levels; ++level)
            at(station, level) = sections[static_cast<std::size_t>(station)].offsetsAt(centreOf(station, level).y);
    }
    removeThinParts();
    closeAboveRails(findRails());
    findEnds();

    for (std::size_t station = 0; station < tops_.size(); ++station) {
        // Away from the centre line, where masts stand.
        const float z = 0.35F * at(static_cast<int>(station), levels - 1).port;
        tops_[station] = sections[station].topAt(z).value_or(low_.y + rails_[station]) - low_.y;
    }
    tops_ = withoutSpikes(tops_, stations / 20);
}

void HullShape::raise(float metres) { low_.y += metres; }

HullShape::Offsets& HullShape::at(int station, int level) {
    return table_[static_cast<std::size_t>(level) * stations + static_cast<std::size_t>(station)];
}

const HullShape::Offsets& HullShape::at(int station, int level) const {
    return table_[static_cast<std::size_t>(level) * stations + static_cast<std::size_t>(station)];
}

glm::vec2 HullShape::centreOf(int station, int level) const {
    return low_ + cell_ * (glm::vec2(station, level) + 0.5F);
}

/// Square sails, cannon and the openings for them are all short along the hull.
void HullShape::removeThinParts() {
    for (int level = 0; level < levels; ++level) {
        const std::span row(&at(0, level), stations);
        for (const auto member : {&Offsets::port, &Offsets::starboard, &Offsets::tunnel}) {
            Profile values = {};
            std::ranges::transform(row, values.begin(), member);
            values = withoutSpikes(values, stations / 32);
            for (std::size_t station = 0; station < row.size(); ++station) row[station].*member = values[station];
        }
    }
}

/// Returns the level of each station's rail, or -1 for a station that is not part of the hull.
std::array<int, HullShape::stations> HullShape::findRails() {
    std::array<int, stations> railLevels = {};
    std::array<int, stations> bottomLevels = {};
    Profile widths = {};
    for (int station = 0; station <= lastStation; ++station) {
        const auto index = static_cast<std::size_t>(station);
        for (int level = 0; level < levels; ++level)
            widths[index] = std::max(widths[index], at(station, level).width());
        // The side is the lowest run of levels that have at least half of the station's width.
        const auto isSide = [&](int level) { return at(station, level).width() >= widths[index] / 2; };
        int level = 0;
        while (!isSide(level)) ++level;
        bottomLevels[index] = level;
        while (level + 1 < levels && isSide(level + 1)) ++level;
        railLevels[index] = widths[index] > 0 ? level : -1;
    }
    // Shrouds look like a higher side.
    railLevels = withoutSpikes(railLevels, stations / 12);

    beam_ = std::ranges::max(widths);
    std::vector<double> mainRails;
    int bottomLevel = levels - 1;
    for (std::size_t station = 0; station < widths.size(); ++station) {
        if (widths[station] < 0.7F * beam_) continue;
        mainRails.push_back(railLevels[station] < 0 ? levels - 1 : railLevels[station]);
        bottomLevel = std::min(bottomLevel, bottomLevels[station]);
    }
    const auto mainLevel = static_cast<int>(medianOf(mainRails));
    mainRail_ = static_cast<float>(mainLevel + 1) * cell_.y;
    bottom_ = static_cast<float>(std::min(bottomLevel, mainLevel)) * cell_.y;

    // What begins above the main rail, such as a bowsprit, never meets the water.
    for (std::size_t station = 0; station < widths.size(); ++station) {
        if (bottomLevels[station] > mainLevel) railLevels[station] = -1;
    }
    return railLevels;
}

void HullShape::closeAboveRails(const std::array<int, stations>& railLevels) {
    for (int station = 0; station <= lastStation; ++station) {
        const int rail = railLevels[static_cast<std::size_t>(station)];
        for (int level = rail + 1; level < levels; ++level)
            at(station, level) = rail < 0 ? Offsets() : at(station, rail);
        rails_[static_cast<std::size_t>(station)] = rail < 0 ? mainRail_ : static_cast<float>(rail + 1) * cell_.y;
    }
}

void HullShape::findEnds() {
    for (int level = 0; level < levels; ++level) {
        int first = 0;
        int last = lastStation;
        while (first < stations / 2 && at(first, level).width() == 0) ++first;
        while (last > first && at(last, level).width() == 0) --last;
        for (int station = 0; station <= lastStation; ++station) {
            // The sides go on past the ends, so that interpolation does not round off a flat stern.
            at(station, level) = at(std::clamp(station, first, last), level);
            at(station, level).beyondEnds = static_cast<float>(std::max(first - station, station - last)) * cell_.x;
        }
    }
}

HullShape::Offsets HullShape::offsetsAt(float x, float y) const {
    const Between along = entriesAround((x - low_.x) / cell_.x, stations);
    const Between up = entriesAround((y - low_.y) / cell_.y, levels);
    Offsets offsets;
    for (const auto member : {&Offsets::port, &Offsets::starboard, &Offsets::tunnel, &Offsets::beyondEnds}) {
        const auto onLevel = [&](int level) {
            return std::lerp(at(along.first, level).*member, at(along.first + 1, level).*member, along.fraction);
        };
        offsets.*member = std::lerp(onLevel(up.first), onLevel(up.first + 1), up.fraction);
    }
    return offsets;
}

float HullShape::stem(float y) const { return centreOf(lastStation, 0).x - offsetsAt(high().x, y).beyondEnds; }

float HullShape::stern(float y) const { return centreOf(0, 0).x + offsetsAt(low_.x, y).beyondEnds; }

float HullShape::alongHull(const Profile& profile, float x) const {
    const Between along = entriesAround((x - low_.x) / cell_.x, stations);
    const auto first = static_cast<std::size_t>(along.first);
    return low_.y + std::lerp(profile[first], profile[first + 1], along.fraction);
}

}  // namespace storm
