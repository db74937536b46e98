#include "scene/render/effects/puffs.h"

#include "scene/assets/textures/spray_textures.h"
#include "scene/base/bearing.h"
#include "scene/base/clock.h"

namespace storm {

namespace {

glm::dvec3 windOf(const Preset& preset) {
    const glm::dvec2 upwind = towardBearing(preset.wind.direction);
    return glm::dvec3(upwind.x, 0, upwind.y) * -preset.wind.speed;
}

/// No emitter uses this draw for anything else.
float randomLayer(const Random& random, int first, int count) {
    return static_cast<float>(first + static_cast<int>(count * random.unit(99)));
}

}  // namespace

PuffEmitter::PuffEmitter(Puffs& puffs, const Frame& shown, const Frustum& visible)
    : frame(shown), frustum(visible), wind(windOf(*shown.preset)), puffs_(puffs) {}

PuffEmitter::Life PuffEmitter::lifeOf(Purpose purpose, std::int64_t id, double seconds) const {
    const Random own(frame.preset->seed, purpose, id);
    const Clock shifted = frame.clock.at(frame.clock.time + seconds * own.unit(0));
    const Slot slot = shifted.slot(seconds);
    const double age = shifted.time - slot.start;
    return {Random(own.bits(1), purpose, slot.index), age, age / slot.length};
}

/// A puff fades out before it is close enough to fill the picture. `nearest` is that distance, in multiples of `reach`.
double PuffEmitter::visibilityOf(glm::dvec3 centre, double reach, double nearest) const {
    if (reach <= 0 || !frustum.intersects(centre, glm::dvec3(1.4 * reach))) return 0;
    return glm::smoothstep(nearest, 2.2 * nearest, distance(centre, frame.view.eye) / reach);
}

void PuffEmitter::add(const Heap& heap, const Random& random) {
    const double radius = heap.width / 2;
    const glm::dvec3 axis = 0.7 * heap.height * glm::dvec3(heap.lean.x, 1, heap.lean.y);
    // The lowest part of the texture is under the water, so that the heap grows out of it.
    const glm::dvec3 centre = heap.foot + 0.5 * axis;
    const double remaining = heap.remaining * visibilityOf(centre, std::max(radius, length(axis)), 2.5);
    // With less left, even the thickest clumps are gone, so the drops must have faded out too.
    constexpr double minRemaining = 0.16;
    if (remaining <= minRemaining || heap.height <= 0) return;
    const double drops = (remaining - minRemaining) / (1 - minRemaining);
    puffs_.push_back({centre, static_cast<float>(radius), axis, randomLayer(random, firstHeapLayer, heapLayers),
                      glm::dvec3(0.9 * drops, 0.06 * drops, 0.76 * remaining), static_cast<float>(heap.light),
                      glm::dvec3(heap.foot.y - 0.4 * axis.y, 0, 0)});
}

void PuffEmitter::add(const Plume& plume, const Random& random) {
    const glm::dvec3 centre = (plume.tail + plume.head) / 2.0;
    const glm::dvec3 stretch = plume.head - centre;
    const glm::dvec3 opacities =
        glm::dvec3(plume.droplets, plume.mist, 0) * visibilityOf(centre, plume.halfWidth + length(stretch), 2.5);
    if (opacities.x + opacities.y < 0.05) return;
    const Sea::Point below = swell.at({centre.x, centre.z});
    puffs_.push_back({centre, static_cast<float>(plume.halfWidth), stretch,
                      randomLayer(random, firstPlumeLayer, plumeLayers), opacities, 1,
                      glm::dvec3(below.height, below.slope)});
}

}  // namespace storm
