#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/rigger.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

namespace storm::rig {
namespace {

using glm::mix;
using glm::vec2;
using glm::vec3;
using plan::bowspritCap;
using plan::bowspritHeel;
using plan::jibboomEnd;
using plan::striker;

/// Builds the masts, the bowsprit and the fixed ropes. Shrouds hold a mast from the sides, and stays hold it from the
/// front.
class StandingRigBuilder {
public:
    explicit StandingRigBuilder(Rigging& ship) : ship_(ship), mesh_(ship.mesh) {}

    void build() {
        for (const Mast& mast : {fore, mainmast, mizzen}) buildMast(mast);
        mesh_.spar(bowspritHeel, bowspritCap, {0.27F, 0.18F}, timber::pine);
        mesh_.spar(mix(bowspritHeel, bowspritCap, 0.7F) + up * 0.22F, jibboomEnd, {0.13F, 0.07F}, timber::pine);
        mesh_.spar(bowspritCap, striker, {0.059F, 0.04F}, timber::tarred);
        if (mesh_.isCoarse) return;

        for (const Mast& mast : {fore, mainmast, mizzen}) {
            buildMastFittings(mast);
            for (const float side : bothSides) buildShrouds(mast, side);
        }
        buildStays();
    }

private:
    void rope(vec3 from, vec3 to, float radius, float sag = 0) { addRope(ship_, from, to, radius, sag); }

    void buildMast(const Mast& mast) {
        const vec3 offset = {0.25F, 0, 0};
        mesh_.spar(hull::onDeck(mast.x, 0), mast.at(14.7F), vec2(0.33F, 0.21F) * mast.scale, timber::pine);
        mesh_.spar(mast.top() + offset, mast.crosstrees(), vec2(0.18F, 0.12F) * mast.scale, timber::pine);
        mesh_.spar(mast.crosstrees(), mast.truck(), vec2(0.11F, 0.055F) * mast.scale, timber::pine);
        buildTop(mast);
    }

    /// The platform at the head of the lower mast: planks on two pairs of beams, with a rail at the back.
    void buildTop(const Mast& mast) {
        const auto at = [&](float x, float y, float z) { return mast.top() + vec3(x, y, z) * mast.scale; };
        // It is round in front, so that the sail does not chafe on it.
        const auto edge = [&](float u, float y) {
            const float angle = halfTurn * (u - 0.5F);
            return at(-0.2F + 0.95F * std::cos(angle), y, 1.1F * std::sin(angle));
        };
        mesh_.sheet([&](float u, float v) { return mix(at(-1.25F, 0.05F, 2.2F * u - 1.1F), edge(u, 0.05F), v); },
                    {6, 1}, timber::deck, {0.5F, 0.2F});
        mesh_.beam([&](float u) { return edge(u, 0.05F); }, {0.05F, 0.09F}, 6, timber::tarred);
        for (const float side : bothSides) {
            mesh_.box(at(-0.72F, 0.05F, 1.1F * side), vec3(0.55F, 0.09F, 0.05F) * mast.scale, timber::tarred);
            mesh_.box(at(-0.25F, -0.22F, 0.3F * side), vec3(0.95F, 0.12F, 0.07F) * mast.scale, timber::oak);
            mesh_.box(at(-0.25F + 0.55F * side, -0.06F, 0), vec3(0.07F, 0.06F, 1.0F) * mast.scale, timber::oak);
            mesh_.spar(at(0, -1.1F, 0.25F * side), at(-0.9F, -0.3F, 0.3F * side), {0.05F, 0.05F}, timber::oak);
        }
        if (!mesh_.isCoarse)
            buildBalustrade(
                mesh_, [&](float u) { return at(-1.22F, 0.05F, 2.1F * u - 1.05F); }, 0.85F * mast.scale, 5);
    }

    void buildMastFittings(const Mast& mast) {
        for (int i = 0; i < 5; ++i) {
            const float radius = mix(0.325F, 0.265F, spread(i, 5)) * mast.scale;
            mesh_.lathe(mast.at(mix(4.6F, 10.8F, spread(i, 5))), {{radius, 0}, {radius, 0.2F}}, 8, timber::tarred);
        }
        mesh_.box(mast.at(14.6F) + vec3(0.12F, 0, 0), vec3(0.42F, 0.1F, 0.25F) * mast.scale, timber::tarred);
        mesh_.box(mast.crosstrees(), vec3(0.2F, 0.06F, 0.7F) * mast.scale, timber::oak);
        mesh_.ellipsoid(mast.truck(), {0.1F, 0.07F, 0.1F}, timber::ochre);
    }

    /// Shrouds from a line of points up to `head`, with thin ropes (ratlines) across them as rungs.
    void buildRopeLadder(const Path& feet, vec3 head, int count, float radius) {
        for (int i = 0; i < count; ++i) rope(feet(spread(i, count)), head, radius);
        const int rungs = static_cast<int>(distance(feet(0), head) / 0.42F);
        for (int rung = 2; rung < rungs - 2; ++rung) {
            rope(mix(feet(0), head, spread(rung, rungs)), mix(feet(1), head, spread(rung, rungs)), 0.009F);
        }
    }

    void buildShrouds(const Mast& mast, float side) {
        const vec3 out = {0, 0, side};
        const vec3 head = mast.top() + out * 0.22F - up * 0.2F;
        const Path feet = [&](float u) { return mix(mast.channel(0, side), mast.channel(1, side), u); };
        buildRopeLadder(feet, head, mast.shrouds, shroudRadius);
        mesh_.sheet([&](float u, float v) { return feet(1.2F * u - 0.1F) - out * (0.6F * v); }, {1, 1}, timber::tarred);
        mesh_.beam(spline({feet(-0.1F), feet(1.1F)}), {0.06F, 0.06F}, 1, timber::tarred);
        for (int i = 0; i < mast.shrouds; ++i) {
            const vec3 foot = feet(spread(i, mast.shrouds));
            // Two wooden discs (deadeyes), and the rope between them that tightens the shroud.
            const vec3 along = normalize(head - foot);
            for (const float rise : {0.2F, 0.8F}) {
                const vec3 middle = foot + along * rise;
                ship_.details.lathe(middle, {{0.115F, -0.045F}, {0.135F, 0}, {0.115F, 0.045F}}, 12, timber::tarred,
                                    out);
                for (const float face : bothSides)
                    ship_.details.lathe(middle, {{0.115F, 0.045F}, {0, 0.05F}}, 12, timber::oak, out * face);
            }
            for (const float fall : {-0.06F, 0.0F, 0.06F}) {
                const vec3 beside = vec3(fall, 0, 0) + out * 0.055F;
                ship_.details.spar(foot + beside + along * 0.2F, foot + beside + along * 0.8F, {0.013F, 0.013F},
                                   timber::hemp);
            }
            rope(foot, hull::point(hull::alongAt(foot.x), mast.channelDrop + 1.3F, side, 0.05F), 0.03F);
        }

        const Path rim = [&](float u) { return mast.top() + (out * 1.05F - vec3(0.75F * u, 0, 0)) * mast.scale; };
        buildRopeLadder(rim, mast.crosstrees() + out * 0.12F, 3, lineRadius);
        for (const float u : {0.0F, 1.0F}) rope(rim(u), mast.at(11.2F) + out * 0.2F, lineRadius);
        rope(mast.crosstrees(), feet(1.1F), 0.022F);
        rope(mix(mast.crosstrees(), mast.truck(), 0.72F), mast.crosstrees() + out * (0.68F * mast.scale), lineRadius);
    }

    void buildStays() {
        const auto upperStayPoint = [](const Mast& mast) { return mix(mast.crosstrees(), mast.truck(), 0.72F); };
        rope(fore.top(), mix(bowspritHeel, bowspritCap, 0.55F), stayRadius, 0.12F);
        rope(fore.crosstrees(), mix(bowspritCap, jibboomEnd, 0.6F), shroudRadius, 0.2F);
        rope(upperStayPoint(fore), jibboomEnd, lineRadius, 0.25F);
        rope(mainmast.top(), fore.at(plan::mainstayFoot), stayRadius, 0.12F);
        rope(mainmast.crosstrees(), fore.top(), shroudRadius, 0.1F);
        rope(upperStayPoint(mainmast), fore.crosstrees(), lineRadius, 0.1F);
        rope(mizzen.top(), mainmast.at(5), shroudRadius, 0.1F);
        rope(mizzen.crosstrees(), mainmast.top(), lineRadius, 0.1F);

        rope(mix(bowspritHeel, bowspritCap, 0.97F) + up * 0.2F, fore.crosstrees(), shroudRadius);
        rope(jibboomEnd, striker, lineRadius);
        rope(striker, hull::point(1, 3.3F, 0), shroudRadius);
        for (const float side : bothSides) rope(jibboomEnd, hull::point(0.8F, -0.2F, side, 0.6F), lineRadius, 0.15F);
    }

    Rigging& ship_;
    Mesh& mesh_;
};

}  // namespace
}  // namespace storm::rig

void storm::buildRig(Rigging& ship) { rig::StandingRigBuilder(ship).build(); }
