#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/rigger.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

namespace storm::rig {
namespace {

using glm::mix;
using glm::smoothstep;
using glm::vec3;

constexpr Material canvas = {{1, 1, 1}, Pattern::Sailcloth, 0.1F, 0.38F};
constexpr Material furledCanvas = {{0.62F, 0.62F, 0.62F}, Pattern::Sailcloth, 0.1F};

/// The horizontal pole that a square sail hangs from.
struct Yard {
    vec3 centre;
    /// From the centre to the starboard end.
    vec3 arm;

    [[nodiscard]] vec3 at(float side) const { return centre + arm * side; }
};

/// Builds the yards, the sails and their ropes. From the bottom up, a mast's square sails are the course, the topsail
/// and the topgallant. A clew is a sail's lower corner. To reef a sail is to shorten it, and to furl it is to roll it
/// up.
class SailBuilder {
public:
    SailBuilder(Rigging& rigging, const SailTrim& trim)
        : rigging_(rigging),
          mesh_(rigging.mesh),
          trim_(trim),
          facing_(std::cos(trim.yardAngle), 0, std::sin(trim.yardAngle)) {}

    /// As `canvas` falls, sails are furled in the order that a crew would use: the highest first, and the main topsail
    /// last.
    void build() {
        const float reefs = 1 - amountBetween(0.35F, 0.78F);
        buildMastSails(fore, {amountBetween(0.3F, 0.42F), amountBetween(0.16F, 0.28F), amountBetween(0.82F, 0.9F)},
                       reefs, mix(mainmast.top(), fore.at(plan::mainstayFoot), 0.4F));
        buildMastSails(mainmast, {amountBetween(0.57F, 0.69F), amountBetween(0, 0.14F), amountBetween(0.8F, 0.88F)},
                       reefs, hull::point(-0.6F, -2.45F, 1));
        buildMastSails(mizzen, {-1, amountBetween(0.9F, 1), -1}, 0, hull::point(-0.98F, -2.45F, 1));
        buildJib(amountBetween(0.43F, 0.55F));
        buildSpanker(amountBetween(0.4F, 0.52F));
    }

private:
    /// How much of each sail is set, from 0 for furled to 1. Below 0 the mast has no such sail.
    struct SailAmounts {
        float course;
        float topsail;
        float topgallant;
    };

    [[nodiscard]] float amountBetween(float furledAt, float setAt) const {
        return smoothstep(furledAt, setAt, trim_.canvas);
    }
    void rope(vec3 from, vec3 to, float radius, float sag = 0) { addRope(rigging_, from, to, radius, sag); }

    /// The ropes that turn the yards (the braces) lead to `braceEnd` on the starboard side, and to its mirror image.
    void buildMastSails(const Mast& mast, const SailAmounts& amounts, float reefs, vec3 braceEnd) {
        // A yard is lowered as its sail is reefed or taken in.
        const float topsailHeight =
            mix(plan::topsailYard, plan::topsailYard - 2.9F, std::max(reefs, 1 - amounts.topsail));
        const Yard course = buildYard(mast, plan::courseYard, 6.3F, 14.6F);
        const Yard topsail = buildYard(mast, topsailHeight, 4.7F, plan::crosstrees);
        buildSquareSail(topsail, course.at(-0.9F), course.at(0.9F), (1.5F - 0.6F * reefs) * mast.scale, amounts.topsail,
                        0.5F * reefs);
        if (amounts.topgallant >= 0) {
            const Yard topgallant = buildYard(mast, mix(plan::crosstrees + 1, plan::topgallantYard, amounts.topgallant),
                                              3.1F, plan::truck - 1.2F);
            buildSquareSail(topgallant, topsail.at(-0.85F), topsail.at(0.85F), 0.8F, amounts.topgallant, 0);
        }
        const vec3 fall = up * (5.1F * mast.scale * mast.scale) - facing_ * 0.35F;
        if (amounts.course >= 0)
            buildSquareSail(course, course.at(-0.84F) - fall, course.at(0.84F) - fall, 1.55F * mast.scale,
                            amounts.course, 0);
        for (const float side : bothSides) {
            for (const Yard& yard : {course, topsail}) {
                const vec3 end = braceEnd * vec3(1, 1, side);
                rope(yard.at(0.97F * side), end, lineRadius, 0.3F);
                addPulley(rigging_.details, mix(yard.at(0.97F * side), end, 0.02F) - up * 0.03F, end);
            }
            if (amounts.course < 0) continue;
            const vec3 clew = course.at(0.84F * side) - fall * amounts.course;
            const vec3 sheet = hull::point(hull::alongAt(std::max(mast.x - 4.5F, -5.4F)), 0, side);
            rope(clew, sheet, shroudRadius, 0.12F);
            rope(clew, hull::point(hull::alongAt(mast.x + 2.5F), 0, side), lineRadius, 0.08F);
            addPulley(rigging_.details, clew, sheet);
        }
    }

    Yard buildYard(const Mast& mast, float height, float halfSpan, float liftHeight) {
        const Yard yard = {mast.at(height) + facing_ * 0.5F, vec3(-facing_.z, 0, facing_.x) * (halfSpan * mast.scale)};
        const float thickness = 0.04F + 0.02F * length(yard.arm);
        mesh_.tube([&](float u) { return yard.at(2 * u - 1); },
                   profile({0.35F * thickness, 0.85F * thickness, thickness, 0.85F * thickness, 0.35F * thickness}),
                   {4, 6}, timber::tarred);
        for (const float side : bothSides) {
            rope(yard.at(0.96F * side), mast.at(liftHeight) + vec3(0.2F, 0, 0), lineRadius);
            rope(yard.at(0.92F * side), yard.at(0.05F * side) - facing_ * 0.2F, lineRadius, 0.55F);
        }
        return yard;
    }

    /// Adds a sail on the surface `flat`, pushed out along `bulge`. v runs from the top edge to the bottom edge.
    /// `reefed` is the fraction of the cloth that is gathered at the top.
    void buildCloth(const SurfaceFunction& flat, vec3 bulge, float cloths, float reefed = 0) {
        const auto swell = [](float u, float v) {
            // The bottom edge is held only at its corners, so it still bulges.
            return std::max(std::sin(halfTurn * mix(0.06F, 0.94F, u)) - 0.187F * v * v, 0.0F) *
                   std::pow(std::sin(halfTurn * 0.8F * v), 0.7F);
        };
        const auto crease = [](float u, float v) {
            // Strain creases fan out from the clews.
            const float fromClew = std::atan2(1.02F - v, std::min(u, 1 - u) + 0.02F);
            return 0.035F * std::sin(11 * fromClew) * std::abs(1 - 2 * u) * v;
        };
        const auto shape = [&](float u, float v) {
            return flat(u, v) + bulge * (swell(u, v) * (1 + 2 * crease(u, v)));
        };
        for (Vertex& vertex : mesh_.sheet(shape, {12, 8}, canvas)) {
            const glm::vec2 uv = vertex.uv;
            // The side edges are free, so they flutter most.
            vertex.flutter = 0.05F * swell(uv.x, uv.y) + 0.05F * std::abs(1 - 2 * uv.x) * std::sin(halfTurn * uv.y);
            // Cloth is doubled and gathered toward its edges, where less light comes through.
            const float inside = std::min({uv.x, 1 - uv.x, 1.6F * uv.y});
            vertex.color *= (0.62F + 0.38F * glm::smoothstep(-0.05F, 0.4F, inside)) * (1 - 0.18F * uv.y) *
                            (1 + 5 * crease(uv.x, uv.y));
            vertex.uv = {uv.x * cloths / 8, mix(reefed, 1.0F, uv.y)};
        }
    }

    /// A roll of cloth that is tied along a pole at intervals.
    void buildFurledCloth(vec3 from, vec3 to, float bulk) {
        if (bulk < 0.02F) return;
        const auto bundle = [&](float u) {
            return bulk * (0.05F + 0.18F * std::sin(halfTurn * u)) *
                   (0.62F + 0.38F * std::abs(std::sin(6 * halfTurn * u)));
        };
        mesh_.tube([&](float u) { return mix(from, to, u) - up * (0.7F * bundle(u)); }, bundle, {18, 5}, furledCanvas);
    }

    void buildSquareSail(const Yard& yard, vec3 portClew, vec3 starboardClew, float depth, float amount, float reefed) {
        buildFurledCloth(yard.at(-0.9F) + facing_ * 0.1F, yard.at(0.9F) + facing_ * 0.1F,
                         std::max(1 - amount, reefed) * std::sqrt(length(yard.arm) / 5));
        if (amount < 0.01F) return;
        const auto flat = [&](float u, float v) {
            // A partly furled sail sags between the ropes that pull it up.
            const float bags = amount * (1 - amount) * std::abs(std::sin(3 * halfTurn * u));
            const float roach = 0.13F * (yard.centre.y - portClew.y) * std::sin(halfTurn * u);
            return mix(yard.at(0.92F * (2 * u - 1)) + facing_ * 0.08F, mix(portClew, starboardClew, u) + up * roach,
                       v * (amount + 0.6F * bags));
        };
        buildCloth(flat, facing_ * (depth * trim_.fullness * std::sqrt(amount)), std::round(length(yard.arm) * 2.4F),
                   reefed);
    }

    /// The triangular sail at the bow. It is furled by sliding down its stay.
    void buildJib(float amount) {
        const vec3 tack = mix(plan::bowspritHeel, plan::bowspritCap, 0.97F) + up * 0.2F;
        const vec3 stowed = mix(plan::bowspritHeel, plan::bowspritCap, 0.45F) + up * 0.45F;
        const vec3 head = mix(tack, fore.crosstrees(), 0.8F * amount);
        const vec3 clew = mix(stowed, {11.9F, 7.6F, 1.3F * trim_.lee}, amount);
        buildFurledCloth(stowed, tack + up * 0.2F, 1 - amount);
        if (amount < 0.01F) return;
        buildCloth([&](float u, float v) { return mix(mix(head, tack, v), mix(head, clew, v), u); },
                   vec3(0.1F, 0, 0.6F * trim_.lee) * (amount * trim_.fullness), 7);
        for (const float side : bothSides)
            rope(clew, hull::point(0.7F, -0.55F, side), lineRadius, 0.35F - 0.3F * side * trim_.lee);
    }

    /// The sail at the stern. It is furled by lowering its upper pole (the gaff) on to its lower pole (the boom).
    void buildSpanker(float amount) {
        const vec3 tack = {mizzen.x - 0.3F, 7.7F, 0};
        const vec3 clew = {-13.4F, 9.1F, 2.2F * trim_.lee};
        const vec3 throat = mix(tack + up * 0.3F, {mizzen.x - 0.25F, 10.1F, 0}, amount);
        const vec3 peak = mix(mix(tack, clew, 0.85F) + up * 0.3F, {-11.7F, 13.9F, 2.0F * trim_.lee}, amount);
        mesh_.spar(tack, mix(tack, clew, 1.06F), {0.11F, 0.08F}, timber::tarred);
        mesh_.spar(throat, mix(throat, peak, 1.1F), {0.1F, 0.06F}, timber::tarred);
        buildFurledCloth(tack + up * 0.3F, clew + up * 0.2F, 1 - amount);
        if (amount > 0.01F)
            buildCloth([&](float u, float v) { return mix(mix(throat, peak, u), mix(tack, clew, u), v); },
                       vec3(0.2F, 0, 0.55F * trim_.lee) * (amount * trim_.fullness), 8);
        rope(peak, mizzen.crosstrees(), lineRadius);
        rope(mix(throat, peak, 0.55F), mizzen.at(17), lineRadius);
        for (const float side : bothSides) rope(clew, hull::point(-1, -2.5F, 0.8F * side), lineRadius);
        addPulley(rigging_.details, clew, hull::point(-1, -2.5F, 0));
    }

    Rigging& rigging_;
    Mesh& mesh_;
    SailTrim trim_;
    vec3 facing_;
};

}  // namespace
}  // namespace storm::rig

storm::Rigging storm::buildSails(const SailTrim& trim, bool isCoarse) {
    Rigging sails;
    sails.mesh.isCoarse = isCoarse;
    rig::SailBuilder(sails, trim).build();
    return sails;
}
