#include "scene/render/hard_edges.h"

#include "scene/params/motion.h"
#include "scene/render/crest_line.h"

namespace storm {
namespace {

using glm::vec2;
using glm::vec3;

class Marker {
public:
    Marker(CellGrid& cells, const SceneBlock& scene, const Sea& sea)
        : cells_(cells),
          scene_(scene),
          crests_(sea, scene),
          perMetre_(1.0F / (vec2(scene.window.z, scene.window.w) - vec2(scene.window))) {}

    void ball(vec3 centre, float radius) {
        const vec3 seen = toView(centre);
        const vec2 span = spanOf(radius, seen.z);
        if (seen.z > -radius) markAboveWaves(toPicture(seen) - span, toPicture(seen) + span, rangeOf(centre) - radius);
    }

    /// The hull has edges all over: wales, ports, windows and, above its rail, balustrades.
    void hull(const Mesh& outline, const Sea& sea) {
        constexpr vec3 balustrade = {0, 0.7F, 0};
        // The first and the last three of every six indices share an edge, so four of them make the cell.
        for (std::size_t at = 0; at < outline.shellIndices.size(); at += 6) {
            vec2 low(1e9F);
            vec2 high(-1e9F);
            vec3 top(-1e9F);
            float nearest = 1e9F;
            float farthest = 0;
            for (const std::size_t corner : {0U, 1U, 2U, 5U}) {
                const vec3 point = toWorld(outline.vertices[outline.shellIndices[at + corner]].position);
                const vec3 seen = toView(point);
                const vec2 above = toPicture(toView(point + balustrade));
                low = min(low, min(toPicture(seen), above) - spanOf(leftOut, seen.z));
                high = max(high, max(toPicture(seen), above) + spanOf(leftOut, seen.z));
                top = point.y > top.y ? point : top;
                nearest = std::min(nearest, rangeOf(point));
                farthest = std::max(farthest, seen.z);
            }
            if (farthest > 0 && sea.clearance(top) > -0.3) markAboveWaves(low, high, nearest);
        }
    }

    /// Spars, the rims of sails, and the bellies of those that are seen from the side.
    void rig(const ShipModel& ship, float fullness) {
        const vec3 eye = scene_.worldToShip * glm::vec4(scene_.eye, 1);
        const auto billowed = [&](const Vertex& vertex) {
            return toView(toWorld(vertex.position + vec3(vertex.cloth) * (fullness - 1)));
        };
        const auto isGrazed = [&](const Vertex& vertex) {
            return std::abs(dot(vertex.normal, normalize(eye - vertex.position))) < 0.3F;
        };
        for (const Mesh::Edge& edge : ship.rigEdges) {
            const Vertex& first = ship.outline.vertices[edge.first];
            const Vertex& second = ship.outline.vertices[edge.second];
            const bool isKeel = std::max(first.position.y, second.position.y) < 0;
            if (isKeel || (edge.isInner && !isGrazed(first) && !isGrazed(second))) continue;
            const vec3 from = billowed(first);
            const vec3 to = billowed(second);
            if (std::max(from.z, to.z) > 0)
                cells_.markLine(toPicture(from), toPicture(to), spanOf(leftOut, std::min(from.z, to.z)));
        }
    }

    void skyline() {
        constexpr float spans = CrestLine::spans;
        for (int ray = 0; ray < CrestLine::spans; ++ray) {
            const auto [low, high] = std::minmax({crests_.skyline(ray), crests_.skyline(ray + 1)});
            const float left = static_cast<float>(ray) / spans;
            cells_.markBox({left, low - crestMargin}, {left + 1 / spans, high + 2 * crestMargin});
        }
    }

private:
    /// Room, in metres, for what the ship's outline lacks: rails, mouldings and flutter.
    static constexpr float leftOut = 0.15F;
    static constexpr float leastDepth = 0.05F;
    /// Room, as a share of the picture's height, for the waves between two soundings.
    static constexpr float crestMargin = 0.005F;

    void markAboveWaves(vec2 low, vec2 high, float range) {
        cells_.markBox({low.x, std::max(low.y, crests_.hiddenBelow(low.x, high.x, range) - crestMargin)}, high);
    }

    [[nodiscard]] float rangeOf(vec3 position) const {
        return std::hypot(position.x - scene_.eye.x, position.z - scene_.eye.z);
    }
    [[nodiscard]] vec3 toView(vec3 position) const {
        return (position - scene_.eye) * glm::mat3(scene_.right, scene_.up, scene_.forward);
    }
    [[nodiscard]] vec3 toWorld(vec3 aboard) const { return scene_.shipToWorld * glm::vec4(aboard, 1); }
    /// From 0 to 1 across the picture.
    [[nodiscard]] vec2 toPicture(vec3 seen) const {
        return (vec2(seen) / std::max(seen.z, leastDepth) - vec2(scene_.window)) * perMetre_;
    }
    [[nodiscard]] vec2 spanOf(float metres, float depth) const {
        return perMetre_ * (metres / std::max(depth, leastDepth));
    }

    CellGrid& cells_;
    const SceneBlock& scene_;
    CrestLine crests_;
    vec2 perMetre_;
};

}  // namespace

void markHardEdges(CellGrid& cells, const Frame& frame, const SceneBlock& scene, const ShipModel& ship) {
    Marker mark(cells, scene, frame.sea);
    if (frame.preset->ship.visible) {
        mark.hull(ship.outline, frame.sea);
        mark.rig(ship, static_cast<float>(sailFullness(*frame.preset)));
        mark.ball(frame.ship.toWorld(archerFeet + glm::dvec3(0, 1, 0)), 1);
        mark.ball(frame.ship.toWorld(lanternFlame), 1);
        mark.ball(frame.ship.toWorld(flagHoist) + 1.4 * glm::dvec3(scene.downwindX, -0.5, scene.downwindZ), 1.4F);
    }
    for (const Shark& shark : frame.wildlife.sharks) {
        const bool isAloft = shark.clearance > -0.3;
        mark.ball(shark.position + glm::dvec3(0, isAloft ? 0 : 1, 0), isAloft ? 2.6F : 0.7F);
    }
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i) {
        const Serpent& serpent = *frame.wildlife.serpent;
        if (serpent.clearances[i] > -1) mark.ball(serpent.segments[i] + glm::dvec3(0, 0.5, 0), i == 0 ? 2.3F : 1.6F);
    }
    mark.skyline();
}

}  // namespace storm
