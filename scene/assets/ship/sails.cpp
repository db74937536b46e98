#include "scene/assets/ship/rigger.h"

namespace storm::rig {
namespace {

using glm::mix;
using glm::smoothstep;
using glm::vec3;

constexpr Material canvas = {{1, 1, 1}, Pattern::RenderTarget, 0.1F, 0.45F};
constexpr Material furledCanvas = {{0.62F, 0.62F, 0.62F}, Pattern::RenderTarget, 0.1F};

struct Yard {
    vec3 sling;
    /// From there to its starboard end.
    vec3 arm;

    [[nodiscard]] vec3 at(float side) const { return sling + arm * side; }
};

class Sailmaker {
public:
    Sailmaker(Rigging& rigging, const SailTrim& trim)
        : rigging_(rigging),
          mesh_(rigging.mesh),
          trim_(trim),
          leeward_(std::cos(trim.brace), 0, std::sin(trim.brace)) {}

    /// Sail comes in as a crew would take it: the light sails aloft first, and a close-reefed main topsail last.
    void setSail() {
        const float reefs = 1 - setBetween(0.35F, 0.78F);
        crossMast(fore, {setBetween(0.3F, 0.42F), setBetween(0.16F, 0.28F), setBetween(0.82F, 0.9F)}, reefs,
                  mix(mainmast.top(), fore.at(4.4F), 0.4F));
        crossMast(mainmast, {setBetween(0.57F, 0.69F), setBetween(0, 0.14F), setBetween(0.8F, 0.88F)}, reefs,
                  hull::point(-0.6F, -2.45F, 1));
        crossMast(mizzen, {-1, setBetween(0.9F, 1), -1}, 0, hull::point(-0.98F, -2.45F, 1));
        setJib(setBetween(0.43F, 0.55F));
        setSpanker(setBetween(0.4F, 0.52F));
    }

private:
    /// How much of each sail is set, from 0 for furled to 1. Below 0 the mast has no such sail.
    struct Suit {
        float course;
        float topsail;
        float topgallant;
    };

    [[nodiscard]] float setBetween(float furledAt, float setAt) const {
        return smoothstep(furledAt, setAt, trim_.canvas);
    }
    void rope(vec3 from, vec3 to, float radius, float sag = 0) { reeve(rigging_, from, to, radius, sag); }

    /// The braces lead to `belay` on the starboard side, and to its mirror image.
    void crossMast(const Mast& mast, const Suit& suit, float reefs, vec3 belay) {
        // A yard is lowered as its sail is reefed or taken in.
        const float topsailHeight = mix(plan::topsailYard, plan::topsailYard - 2.9F, std::max(reefs, 1 - suit.topsail));
        const Yard course = crossYard(mast, plan::courseYard, 6.3F, 14.6F);
        const Yard topsail = crossYard(mast, topsailHeight, 4.7F, plan::crosstrees);
        setSquareSail(topsail, course.at(-0.9F), course.at(0.9F), (1.5F - 0.6F * reefs) * mast.scale, suit.topsail,
                      0.5F * reefs);
        if (suit.topgallant >= 0) {
            const Yard topgallant = crossYard(mast, mix(plan::crosstrees + 1, plan::topgallantYard, suit.topgallant),
                                              3.1F, plan::truck - 1.2F);
            setSquareSail(topgallant, topsail.at(-0.85F), topsail.at(0.85F), 0.8F, suit.topgallant, 0);
        }
        const vec3 fall = up * (5.1F * mast.scale * mast.scale) - leeward_ * 0.35F;
        if (suit.course >= 0)
            setSquareSail(course, course.at(-0.84F) - fall, course.at(0.84F) - fall, 1.55F * mast.scale, suit.course,
                          0);
        for (const float side : bothSides) {
            for (const Yard& yard : {course, topsail}) {
                const vec3 end = belay * vec3(1, 1, side);
                rope(yard.at(0.97F * side), end, lineRadius, 0.3F);
                hangBlock(rigging_.details, mix(yard.at(0.97F * side), end, 0.02F) - up * 0.03F, end);
            }
            if (suit.course < 0) continue;
            const vec3 clew = course.at(0.84F * side) - fall * suit.course;
            const vec3 sheet = hull::point(hull::alongAt(std::max(mast.x - 4.5F, -5.4F)), 0, side);
            rope(clew, sheet, shroudRadius, 0.12F);
            rope(clew, hull::point(hull::alongAt(mast.x + 2.5F), 0, side), lineRadius, 0.08F);
            hangBlock(rigging_.details, clew, sheet);
        }
    }

    Yard crossYard(const Mast& mast, float height, float halfSpan, float liftHeight) {
        const Yard yard = {mast.at(height) + leeward_ * 0.5F,
                           vec3(-leeward_.z, 0, leeward_.x) * (halfSpan * mast.scale)};
        const float thickness = 0.04F + 0.02F * length(yard.arm);
        mesh_.tube([&](float u) { return yard.at(2 * u - 1); },
                   profile({0.35F * thickness, 0.85F * thickness, thickness, 0.85F * thickness, 0.35F * thickness}),
                   {4, 6}, timber::tarred);
        for (const float side : bothSides) {
            rope(yard.at(0.96F * side), mast.at(liftHeight) + vec3(0.2F, 0, 0), lineRadius);
            rope(yard.at(0.92F * side), yard.at(0.05F * side) - leeward_ * 0.2F, lineRadius, 0.55F);
        }
        return yard;
    }

    /// Hangs cloth on `flat`, bellied out along `belly`. v runs from the head down to the foot. `reefed` is the share
    /// of the cloth that is gathered at the head.
    void bend(const Sheet& flat, vec3 belly, float cloths, float reefed = 0) {
        const auto swell = [](float u, float v) {
            // The foot is held only at its corners, so the billow has not closed again by there.
            return std::max(std::sin(halfTurn * mix(0.06F, 0.94F, u)) - 0.187F * v * v, 0.0F) *
                   std::pow(std::sin(halfTurn * 0.8F * v), 0.7F);
        };
        const auto crease = [](float u, float v) {
            // Strain creases fan out from the clews.
            const float fromClew = std::atan2(1.02F - v, std::min(u, 1 - u) + 0.02F);
            return 0.035F * std::sin(11 * fromClew) * std::abs(1 - 2 * u) * v;
        };
        const auto shape = [&](float u, float v) {
            return flat(u, v) + belly * (swell(u, v) * (1 + 2 * crease(u, v)));
        };
        for (Vertex& vertex : mesh_.sheet(shape, {12, 8}, canvas)) {
            const glm::vec2 uv = vertex.uv;
            // The leeches are free, and shake most.
            vertex.flutter = 0.05F * swell(uv.x, uv.y) + 0.05F * std::abs(1 - 2 * uv.x) * std::sin(halfTurn * uv.y);
            // Cloth is doubled and gathered toward its edges, where less light comes through.
            const float inside = std::min({uv.x, 1 - uv.x, 1.6F * uv.y});
            vertex.color *= (0.62F + 0.38F * glm::smoothstep(-0.05F, 0.4F, inside)) * (1 - 0.18F * uv.y) *
                            (1 + 5 * crease(uv.x, uv.y));
            vertex.uv = {uv.x * cloths / 8, mix(reefed, 1.0F, uv.y)};
        }
    }

    /// The roll of cloth that the gaskets hold along a spar.
    void furl(vec3 from, vec3 to, float bulk) {
        if (bulk < 0.02F) return;
        const auto bundle = [&](float u) {
            return bulk * (0.05F + 0.18F * std::sin(halfTurn * u)) *
                   (0.62F + 0.38F * std::abs(std::sin(6 * halfTurn * u)));
        };
        mesh_.tube([&](float u) { return mix(from, to, u) - up * (0.7F * bundle(u)); }, bundle, {18, 5}, furledCanvas);
    }

    void setSquareSail(const Yard& yard, vec3 portClew, vec3 starboardClew, float depth, float set, float reefed) {
        furl(yard.at(-0.9F) + leeward_ * 0.1F, yard.at(0.9F) + leeward_ * 0.1F,
             std::max(1 - set, reefed) * std::sqrt(length(yard.arm) / 5));
        if (set < 0.01F) return;
        const auto flat = [&](float u, float v) {
            // On its way up, it hangs in bags between the buntlines.
            const float bags = set * (1 - set) * std::abs(std::sin(3 * halfTurn * u));
            const float roach = 0.13F * (yard.sling.y - portClew.y) * std::sin(halfTurn * u);
            return mix(yard.at(0.92F * (2 * u - 1)) + leeward_ * 0.08F, mix(portClew, starboardClew, u) + up * roach,
                       v * (set + 0.6F * bags));
        };
        bend(flat, leeward_ * (depth * trim_.fullness * std::sqrt(set)), std::round(length(yard.arm) * 2.4F), reefed);
    }

    /// It is hauled down its stay.
    void setJib(float set) {
        const vec3 tack = mix(plan::bowspritHeel, plan::bowspritCap, 0.97F) + up * 0.2F;
        const vec3 stowed = mix(plan::bowspritHeel, plan::bowspritCap, 0.45F) + up * 0.45F;
        const vec3 head = mix(tack, fore.crosstrees(), 0.8F * set);
        const vec3 clew = mix(stowed, {11.9F, 7.6F, 1.3F * trim_.lee}, set);
        furl(stowed, tack + up * 0.2F, 1 - set);
        if (set < 0.01F) return;
        bend([&](float u, float v) { return mix(mix(head, tack, v), mix(head, clew, v), u); },
             vec3(0.1F, 0, 0.6F * trim_.lee) * (set * trim_.fullness), 7);
        for (const float side : bothSides)
            rope(clew, hull::point(0.7F, -0.55F, side), lineRadius, 0.35F - 0.3F * side * trim_.lee);
    }

    /// Its gaff is lowered on to its boom.
    void setSpanker(float set) {
        const vec3 tack = {mizzen.x - 0.3F, 7.7F, 0};
        const vec3 clew = {-13.4F, 9.1F, 2.2F * trim_.lee};
        const vec3 throat = mix(tack + up * 0.3F, {mizzen.x - 0.25F, 10.1F, 0}, set);
        const vec3 peak = mix(mix(tack, clew, 0.85F) + up * 0.3F, {-11.7F, 13.9F, 2.0F * trim_.lee}, set);
        mesh_.spar(tack, mix(tack, clew, 1.06F), {0.11F, 0.08F}, timber::tarred);
        mesh_.spar(throat, mix(throat, peak, 1.1F), {0.1F, 0.06F}, timber::tarred);
        furl(tack + up * 0.3F, clew + up * 0.2F, 1 - set);
        if (set > 0.01F)
            bend([&](float u, float v) { return mix(mix(throat, peak, u), mix(tack, clew, u), v); },
                 vec3(0.2F, 0, 0.55F * trim_.lee) * (set * trim_.fullness), 8);
        rope(peak, mizzen.crosstrees(), lineRadius);
        rope(mix(throat, peak, 0.55F), mizzen.at(17), lineRadius);
        for (const float side : bothSides) rope(clew, hull::point(-1, -2.5F, 0.8F * side), lineRadius);
        hangBlock(rigging_.details, clew, hull::point(-1, -2.5F, 0));
    }

    Rigging& rigging_;
    Mesh& mesh_;
    SailTrim trim_;
    vec3 leeward_;
};

}  // namespace
}  // namespace storm::rig

storm::Rigging storm::buildSails(const SailTrim& trim, bool isCoarse) {
    Rigging sails;
    sails.mesh.isCoarse = isCoarse;
    rig::Sailmaker(sails, trim).setSail();
    return sails;
}
