#include "scene/render/effects/breaker_puffs.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "scene/sim/breakers.h"

namespace storm {

namespace {

/// Weaker breaking is only foam on the water.
constexpr double minStrength = 0.4;

/// A grid on the water, each cell of which emits one puff after another.
struct EmitterGrid {
    /// Tells the grids' random numbers apart.
    int number;
    /// In metres.
    double cell;
    double range;
    /// The life of each puff.
    double seconds;
    /// How far a puff's foot moves from its cell, as a fraction of how far the crests move.
    double pace;
};

struct Emitted {
    PuffEmitter::Life life;
    /// From 0 to 1. It fades out with distance.
    double weight;
};

/// The puffs of a grid that may be on a visible breaker, and the rest point of each.
struct Candidates {
    std::vector<Emitted> puffs;
    std::vector<Sea::Parcel> parcels;
};

Candidates findCandidates(const PuffEmitter& emitter, const Breakers& breakers, const EmitterGrid& grid) {
    // Blocks of cells are culled first.
    constexpr int blockSide = 4;
    const Viewpoint& view = emitter.frame.view;
    const double blockSize = blockSide * grid.cell;
    const double travel = length(breakers.velocity()) * grid.pace * grid.seconds;
    const double margin = blockSize / 2 + travel + 3 * emitter.frame.sea.sway() + grid.cell;
    const glm::dvec2 eye = {view.eye.x, view.eye.z};
    const glm::ivec2 first = floor((eye - grid.range - travel) / blockSize);
    const glm::ivec2 last = floor((eye + grid.range + travel) / blockSize);
    std::vector<Sea::Parcel> blocks;
    for (glm::ivec2 block = first; block.y <= last.y; ++block.y) {
        for (block.x = first.x; block.x <= last.x; ++block.x) {
            const glm::dvec2 middle = (glm::dvec2(block) + 0.5) * blockSize;
            const glm::dvec3 centre = {middle.x, 2 * emitter.waveHeight, middle.y};
            if (distance(centre, view.eye) < grid.range + margin &&
                emitter.frustum.intersects(centre, glm::dvec3(margin, 4 * emitter.waveHeight + grid.cell, margin)))
                blocks.push_back({middle});
        }
    }

    Candidates found;
    const std::vector<float> levels = breakers.levels(blocks);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        // No breaker is far down in a trough. The edge is soft, so that no puff appears at once.
        const double nearCrest = glm::smoothstep(-1.3F, -0.7F, levels[index]);
        const bool mayTower = levels[index] > 1.3F;
        const glm::ivec2 corner = blockSide * glm::ivec2(floor(blocks[index].rest / blockSize));
        for (int i = 0; nearCrest >= minStrength && i < blockSide * blockSide; ++i) {
            const glm::ivec2 cell = corner + glm::ivec2(i % blockSide, i / blockSide);
            const PuffEmitter::Life life =
                emitter.lifeOf(Purpose::Breaker, (cell.x * 65536LL + cell.y) * 8 + grid.number, grid.seconds);
            const double pace = grid.pace * life.random.between(2, 0.6, 1.0);
            const glm::dvec2 rest =
                grid.cell * (glm::dvec2(cell) + glm::dvec2(life.random.unit(0), life.random.unit(1))) +
                breakers.velocity() * (pace * (life.age - grid.seconds / 2));
            const double range = distance(glm::dvec3(rest.x, 0, rest.y), view.eye);
            const double weight = nearCrest * glm::smoothstep(grid.range, 0.7 * grid.range, range);
            // Unless a crest towers, it breaks no harder than its zone lets it.
            if (weight < minStrength || (!mayTower && weight * breakers.zoneAt(rest) < minStrength)) continue;
            found.puffs.push_back({life, weight});
            found.parcels.push_back({rest});
        }
    }
    return found;
}

/// Calls `visit` with the life, the state and the position of each candidate that is on a breaker.
template <class Visit>
void forEachTumbling(const Candidates& candidates, const Breakers& breakers, const Sea& sea, Visit visit) {
    std::vector<Breakers::State> states = breakers.states(candidates.parcels);
    std::vector<std::size_t> indices;
    std::vector<Sea::Parcel> parcels;
    for (std::size_t i = 0; i < states.size(); ++i) {
        states[i].strength *= candidates.puffs[i].weight;
        if (states[i].strength < minStrength) continue;
        indices.push_back(i);
        parcels.push_back(candidates.parcels[i]);
    }
    const std::vector<glm::dvec3> positions = sea.carried(parcels);
    for (std::size_t i = 0; i < indices.size(); ++i)
        visit(candidates.puffs[indices[i]].life, states[indices[i]], positions[i]);
}

/// The height of the froth on a breaker, in metres. A crest that towers over the rest heaps it higher.
double frothHeight(double waveHeight, float level) {
    return 1.0 * std::pow(waveHeight, 0.7) * glm::clamp(0.55 + 0.3 * level, 0.6, 2.0);
}

/// Each heap is thrown up, runs on with the crest, topples forward, and falls apart on the face below. `size` is its
/// height as a fraction of the froth's. Small heaps lie between the large ones, in their shade.
void addHeaps(PuffEmitter& emitter, const EmitterGrid& grid, double size) {
    // Cells that are far larger than the froth would look like single balls.
    const double fit = glm::smoothstep(0.12, 0.25, frothHeight(emitter.waveHeight, 1) / grid.cell);
    if (fit == 0) return;
    const Breakers breakers(emitter.frame, std::max(4 * grid.cell, 6.0));
    const glm::dvec2 ahead = normalize(breakers.velocity() + 1e-6);
    const auto addHeap = [&](const PuffEmitter::Life& life, const Breakers::State& state, glm::dvec3 position) {
        const auto& [random, age, progress] = life;
        const double grown = fit * glm::smoothstep(minStrength, 0.95, state.strength);
        const double arc = 4 * progress * (1 - progress);
        const double thickness = frothHeight(emitter.waveHeight, state.level);
        const double share = size * random.between(3, 0.5, 1.35) * (0.45 + 0.55 * grown * arc);
        const double height = std::min(share * thickness, 1.3 * grid.cell);
        // Any higher, and it would leave the water, and look like a small cloud.
        const double jump = 0.3 * height * grown * arc * std::pow(random.unit(4), 4);
        // At the weak edge of a breaker, a heap stands alone. It lies low and wide there, or it would look like a ball.
        const double spread = std::lerp(1.9, 1.0, grown);
        emitter.add(
            PuffEmitter::Heap{
                .foot = position + glm::dvec3(0, jump - 0.3 * (1 - grown) * height, 0),
                .width = (0.25 * grid.cell + 1.5 * height) * std::sqrt(spread),
                .height = height / spread,
                .lean = ahead * (0.9 * progress),
                .remaining =
                    std::sqrt(grown) * glm::smoothstep(0.0, 0.15, progress) * glm::smoothstep(1.0, 0.55, progress),
                .light =
                    std::min(random.between(5, 0.33, 0.65) + 0.15 * (1 - grown) + 0.6 * share + jump / thickness, 1.2) *
                    (1 - 0.25 * state.downFace)},
            random);
    };
    forEachTumbling(findCandidates(emitter, breakers, grid), breakers, emitter.frame.sea.smoothed(2 * grid.cell),
                    addHeap);
}

/// A plume leaves the water where that was tumbling when the plume was born.
void addPlumes(PuffEmitter& emitter, const EmitterGrid& grid) {
    const double amount = emitter.frame.preset->foam.spray;
    if (amount == 0) return;
    const Breakers breakers(emitter.frame, 3 * grid.cell);
    Candidates candidates = findCandidates(emitter, breakers, grid);
    for (std::size_t i = 0; i < candidates.parcels.size(); ++i)
        candidates.parcels[i].secondsAgo = candidates.puffs[i].life.age;
    const auto addPlume = [&](const PuffEmitter::Life& life, const Breakers::State& state, glm::dvec3 source) {
        const auto& [random, age, progress] = life;
        const double size = frothHeight(emitter.waveHeight, 1) * random.between(3, 0.7, 1.5);
        const glm::dvec3 velocity =
            random.between(4, 0.5, 0.75) * emitter.wind + glm::dvec3(0, size * random.between(5, 1.0, 2.6), 0);
        const glm::dvec3 flown = (velocity - glm::dvec3(0, 1.2 * age, 0)) * age;
        const double opacity = glm::smoothstep(0.0, 0.2, amount * (1 - state.downFace) - random.unit(6)) *
                               glm::smoothstep(minStrength, 0.8, state.strength) *
                               glm::smoothstep(0.0, 0.25, progress) * (1 - progress);
        emitter.add(PuffEmitter::Plume{.tail = source + 0.55 * flown,
                                       .head = source + flown,
                                       .halfWidth = size * (0.7 + 0.8 * progress),
                                       .droplets = 1.6 * opacity,
                                       .mist = 1.5 * opacity},
                    random);
    };
    forEachTumbling(candidates, breakers, emitter.swell, addPlume);
}

}  // namespace

void addBreakerPuffs(PuffEmitter& emitter) {
    if (!hasBreakers(emitter.frame.preset->foam)) return;
    // A long lens shows detail further away.
    const double zoom = glm::clamp(0.4 / emitter.frame.view.tanHalfFov, 1.0, 2.0);
    addHeaps(emitter, {.number = 0, .cell = 1.2, .range = 50 * zoom, .seconds = 1.0, .pace = 0.9}, 0.45);
    addHeaps(emitter, {.number = 1, .cell = 2.4, .range = 140 * zoom, .seconds = 1.3, .pace = 0.9}, 0.75);
    addHeaps(emitter, {.number = 2, .cell = 5, .range = 380 * zoom, .seconds = 1.7, .pace = 0.9}, 1.25);
    addPlumes(emitter, {.number = 3, .cell = 4.5, .range = 240 * zoom, .seconds = 1.3, .pace = 0});
}

}  // namespace storm
