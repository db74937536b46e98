#include "scene/render/effects/breakers.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/base/bearing.h"
#include "scene/base/random.h"
#include "scene/sim/breaking.h"

namespace storm {

namespace {

constexpr double gridStep = 3;
constexpr double maxRange = 190;
/// As in the sea's shader.
constexpr double lagSeconds = 1.1;

/// Gathers rest points, since the sea carries several at once in little more time than one.
class TumblingSearch {
public:
    TumblingSearch(TumblingPoints& points, const Frame& frame)
        : points_(points), frame_(frame), crests_(frame.sea.smoothed(4 * gridStep)) {}

    void add(glm::ivec2 cell, glm::dvec2 rest, float zone, double weight) {
        candidates_[count_] = {cell, zone, weight};
        for (const std::size_t i : {count_, count_ + batchSize}) {
            xs_[i] = rest.x;
            zs_[i] = rest.y;
            ages_[i] = i == count_ ? 0 : lagSeconds;
        }
        if (++count_ == batchSize) flush();
    }

    void flush() {
        std::array<double, 2 * batchSize> heights = {};
        crests_.carry(xs_, zs_, ages_, heights);
        const Foam& foam = frame_.preset->foam;
        const auto levelOf = [&](double height) {
            return static_cast<float>((height - foam.start) / std::max(foam.full - foam.start, 1e-3));
        };
        for (std::size_t i = 0; i < count_; ++i) {
            const Candidate& candidate = candidates_[i];
            const double strength =
                candidate.weight * breaking::tumblingStrength(levelOf(heights[i]), levelOf(heights[i + batchSize]),
                                                              candidate.zone, static_cast<float>(foam.breakers));
            if (strength > 0.1) points_.push({candidate.cell, {xs_[i], heights[i], zs_[i]}, gridStep, strength});
        }
        count_ = 0;
    }

private:
    static constexpr std::size_t batchSize = 16;
    struct Candidate {
        glm::ivec2 cell = {};
        float zone = 0;
        double weight = 0;
    };

    TumblingPoints& points_;
    const Frame& frame_;
    /// Without the waves that are too short for the grid.
    Sea crests_;
    std::array<Candidate, batchSize> candidates_ = {};
    std::array<double, 2 * batchSize> xs_ = {};
    std::array<double, 2 * batchSize> zs_ = {};
    std::array<double, 2 * batchSize> ages_ = {};
    std::size_t count_ = 0;
};

}  // namespace

Random randomOfCell(const Frame& frame, glm::ivec2 cell) {
    return {frame.preset->seed, Purpose::Breaker, cell.x * 65536LL + cell.y};
}

void findTumblingPoints(TumblingPoints& points, const Frame& frame, const Frustum& frustum) {
    points.clear();
    const Foam& foam = frame.preset->foam;
    if (foam.breakers == 0 || foam.opacity == 0) return;
    TumblingSearch search(points, frame);
    const glm::dvec2 eye = {frame.view.eye.x, frame.view.eye.z};
    const glm::dvec2 downwind = -towardBearing(frame.drifts.axis);
    const double deviation = frame.sea.deviation();
    const double sway = 3 * frame.sea.sway();

    // Blocks of cells are culled first.
    constexpr int blockSide = 6;
    constexpr double blockSize = blockSide * gridStep;
    constexpr int blocksEachWay = static_cast<int>(maxRange / blockSize) + 1;
    const glm::ivec2 eyeBlock = floor(eye / blockSize);
    const Sea swell = frame.sea.smoothed(2.5 * blockSize);
    for (int index = 0; index < (2 * blocksEachWay + 1) * (2 * blocksEachWay + 1); ++index) {
        const glm::ivec2 block =
            eyeBlock + glm::ivec2(index % (2 * blocksEachWay + 1), index / (2 * blocksEachWay + 1)) - blocksEachWay;
        const glm::dvec2 middle = (glm::dvec2(block) + 0.5) * blockSize;
        const double halfWidth = blockSize / 2 + sway + gridStep;
        if (distance(middle, eye) > maxRange + blockSize ||
            !frustum.intersects(glm::dvec3(middle.x, 2 * deviation, middle.y),
                                glm::dvec3(halfWidth, 4 * deviation + gridStep, halfWidth)))
            continue;
        // No breaker is far down in a trough. Outside the zones, only a crest that towers over the rest can break.
        const double height = swell.carried(middle).y;
        if (height < foam.start - 0.8 * deviation) continue;
        const bool isTowering = height > foam.start + 1.2 * (foam.full - foam.start);
        for (int i = 0; i < blockSide * blockSide; ++i) {
            const glm::ivec2 cell = blockSide * block + glm::ivec2(i % blockSide, i / blockSide);
            const Random random = randomOfCell(frame, cell);
            const glm::dvec2 rest = gridStep * (glm::dvec2(cell) + glm::dvec2(random.unit(0), random.unit(1)));
            const glm::vec2 inWind = {dot(rest, downwind), rest.y * downwind.x - rest.x * downwind.y};
            const float zone = breaking::breakingZone(inWind, frame.phases.breaking, static_cast<float>(foam.breakers));
            const double weight =
                glm::smoothstep(maxRange, 0.7 * maxRange, distance(glm::dvec3(rest.x, 0, rest.y), frame.view.eye));
            if (weight > 0 && (zone > 0.1F || isTowering)) search.add(cell, rest, zone, weight * foam.opacity);
        }
    }
    search.flush();
}

}  // namespace storm
