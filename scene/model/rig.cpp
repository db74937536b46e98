#include "scene/model/ship_parts.h"
#include "scene/sim/ship_plan.h"

namespace storm {
namespace {

using glm::mix;
using glm::vec2;
using glm::vec3;
using plan::bowspritCap;
using plan::bowspritHeel;
using plan::jibboomEnd;
using plan::striker;

constexpr Material canvas = {{1, 1, 1}, Pattern::Canvas, 0.06F, 0.45F};
constexpr Material furledCanvas = {{0.7F, 0.7F, 0.7F}, Pattern::Canvas, 0.06F};
constexpr vec3 up = {0, 1, 0};
/// The yards are braced round, so that the sails show their bellies from abeam too.
constexpr vec3 alongYard = {-0.42F, 0, 0.9075F};
constexpr vec3 leeward = {0.9075F, 0, 0.42F};

constexpr float stayRadius = 0.04F;
constexpr float shroudRadius = 0.028F;
constexpr float lineRadius = 0.016F;

struct Yard {
    vec3 sling;
    float halfSpan;

    [[nodiscard]] vec3 at(float side) const { return sling + alongYard * (side * halfSpan); }
};

/// The three masts share their proportions.
struct Mast : plan::Mast {
    [[nodiscard]] vec3 at(float height) const { return {x, plan::mastStep + (height - plan::mastStep) * scale, 0}; }
    [[nodiscard]] vec3 top() const { return at(plan::mastTop); }
    [[nodiscard]] vec3 crosstrees() const { return at(plan::crosstrees) + vec3(0.25F, 0, 0); }
    [[nodiscard]] vec3 truck() const { return at(plan::truck) + vec3(0.25F, 0, 0); }
    [[nodiscard]] Yard course() const { return {at(plan::courseYard) + leeward * 0.5F, 6.3F * scale}; }
    [[nodiscard]] Yard topsail() const { return {at(plan::topsailYard) + leeward * 0.55F, 4.7F * scale}; }
    [[nodiscard]] Yard topgallant() const { return {at(plan::topgallantYard) + leeward * 0.45F, 3.1F * scale}; }
    [[nodiscard]] vec3 channel(float aft, float side) const {
        return hull::point(hull::alongAt(x - 0.7F - aft * 0.55F * static_cast<float>(shrouds)), channelDrop, side,
                           0.42F);
    }
};

constexpr Mast fore = {plan::foremast};
constexpr Mast mainmast = {plan::mainmast};
constexpr Mast mizzen = {plan::mizzen};

class Rigger {
public:
    explicit Rigger(ShipModel& ship) : ship_(ship), mesh_(ship.mesh) {}

    void rig() {
        for (const Mast& mast : {fore, mainmast, mizzen}) stepMast(mast);
        mesh_.spar(bowspritHeel, bowspritCap, {0.27F, 0.18F}, timber::pine);
        mesh_.spar(mix(bowspritHeel, bowspritCap, 0.7F) + up * 0.22F, jibboomEnd, {0.13F, 0.07F}, timber::pine);
        mesh_.spar(bowspritCap, striker, {0.059F, 0.04F}, timber::tarred);
        setSquareSails(fore);
        setSquareSails(mainmast);
        setSquareSail(mainmast.topgallant(), mainmast.topsail().at(-0.85F), mainmast.topsail().at(0.85F), 0.8F);
        furl(fore.topgallant());
        furl(mizzen.topsail());
        setJib(mix(bowspritHeel, bowspritCap, 0.97F) + up * 0.2F, fore.crosstrees(), {11.9F, 7.6F, 1.3F});
        setSpanker();
        if (mesh_.isCoarse) return;

        for (const Mast& mast : {fore, mainmast, mizzen}) {
            dressMast(mast);
            for (const float side : bothSides) setUpShrouds(mast, side);
        }
        setUpStays();
        reeveBraces(fore, [](float) { return mix(mainmast.top(), fore.at(4.4F), 0.4F); });
        reeveBraces(mainmast, [](float side) { return hull::point(-0.6F, -2.45F, side); });
        reeveBraces(mizzen, [](float side) { return hull::point(-0.98F, -2.45F, side); });
    }

private:
    void rope(vec3 from, vec3 to, float radius, float sag = 0) {
        const int pieces = sag > 0 ? 6 : 1;
        const auto at = [&](int i) {
            const float u = spread(i, pieces + 1);
            return mix(from, to, u) - up * (4 * sag * u * (1 - u));
        };
        for (int i = 0; i < pieces; ++i) ship_.ropes.push_back({at(i), at(i + 1), radius});
    }

    void stepMast(const Mast& mast) {
        const vec3 offset = {0.25F, 0, 0};
        mesh_.spar(hull::onDeck(mast.x, 0), mast.at(14.7F), vec2(0.33F, 0.21F) * mast.scale, timber::pine);
        mesh_.spar(mast.top() + offset, mast.crosstrees(), vec2(0.18F, 0.12F) * mast.scale, timber::pine);
        mesh_.spar(mast.crosstrees(), mast.truck(), vec2(0.11F, 0.055F) * mast.scale, timber::pine);
        const float reach = 1.15F * mast.scale;
        mesh_.lathe(mast.top() - offset,
                    {{0.25F, -0.5F}, {0.5F * reach, -0.12F}, {reach, -0.08F}, {reach, 0.12F}, {0, 0.1F}}, 10,
                    timber::oak);
        crossYard(mast.course());
        crossYard(mast.topsail());
        if (mast.scale > mizzen.scale) crossYard(mast.topgallant());
    }

    void crossYard(const Yard& yard) {
        const float thickness = 0.04F + 0.02F * yard.halfSpan;
        mesh_.tube([&](float u) { return yard.at(2 * u - 1); },
                   profile({0.35F * thickness, 0.85F * thickness, thickness, 0.85F * thickness, 0.35F * thickness}),
                   {4, 6}, timber::tarred);
        for (const float side : bothSides) {
            rope(yard.at(0.96F * side), yard.sling - leeward * 0.3F + up * (0.36F * yard.halfSpan), lineRadius);
            rope(yard.at(0.92F * side), yard.at(0.05F * side) - leeward * 0.2F, lineRadius, 0.55F);
        }
    }

    void dressMast(const Mast& mast) {
        for (int i = 0; i < 5; ++i) {
            const float radius = mix(0.325F, 0.265F, spread(i, 5)) * mast.scale;
            mesh_.lathe(mast.at(mix(4.6F, 10.8F, spread(i, 5))), {{radius, 0}, {radius, 0.2F}}, 8, timber::tarred);
        }
        mesh_.box(mast.at(14.6F) + vec3(0.12F, 0, 0), vec3(0.42F, 0.1F, 0.25F) * mast.scale, timber::tarred);
        mesh_.box(mast.crosstrees(), vec3(0.2F, 0.06F, 0.7F) * mast.scale, timber::oak);
        mesh_.ellipsoid(mast.truck(), {0.1F, 0.07F, 0.1F}, timber::ochre);
    }

    /// Hangs cloth on `flat`, bellied out along `belly`. v runs from the head down to the foot.
    void bend(const Sheet& flat, vec3 belly, float cloths) {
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
            const vec2 uv = vertex.uv;
            vertex.cloth = {belly * swell(uv.x, uv.y), 0.07F * swell(uv.x, uv.y)};
            // Cloth is doubled and gathered toward its edges, where less light comes through.
            const float inside = std::min({uv.x, 1 - uv.x, 1.6F * uv.y});
            vertex.color *= (0.62F + 0.38F * glm::smoothstep(-0.05F, 0.4F, inside)) * (1 - 0.18F * uv.y) *
                            (1 + 5 * crease(uv.x, uv.y));
            vertex.uv = {uv.x * cloths / 8, uv.y};
        }
    }

    void setSquareSail(const Yard& yard, vec3 portClew, vec3 starboardClew, float depth) {
        const auto flat = [&](float u, float v) {
            const float roach = 0.13F * (yard.sling.y - portClew.y) * std::sin(halfTurn * u);
            return mix(yard.at(0.92F * (2 * u - 1)) + leeward * 0.08F, mix(portClew, starboardClew, u) + up * roach, v);
        };
        bend(flat, leeward * depth, std::round(yard.halfSpan * 2.4F));
    }

    void setSquareSails(const Mast& mast) {
        const Yard course = mast.course();
        const vec3 fall = up * (5.1F * mast.scale * mast.scale) - leeward * 0.35F;
        setSquareSail(course, course.at(-0.84F) - fall, course.at(0.84F) - fall, 1.55F * mast.scale);
        setSquareSail(mast.topsail(), course.at(-0.9F), course.at(0.9F), 1.5F * mast.scale);
        for (const float side : bothSides) {
            const vec3 clew = course.at(0.84F * side) - fall;
            rope(clew, hull::point(hull::alongAt(std::max(clew.x - 4.5F, -5.4F)), 0, side), shroudRadius, 0.12F);
            rope(clew, hull::point(hull::alongAt(clew.x + 1.5F), 0, side), lineRadius, 0.08F);
        }
    }

    void furl(const Yard& yard) {
        const auto bundle = [](float u) {
            return (0.05F + 0.17F * std::sin(halfTurn * u)) * (0.62F + 0.38F * std::abs(std::sin(6 * halfTurn * u)));
        };
        mesh_.tube([&](float u) { return yard.at(0.9F * (2 * u - 1)) + leeward * 0.1F - up * (0.7F * bundle(u)); },
                   bundle, {24, 5}, furledCanvas);
    }

    void setJib(vec3 tack, vec3 stayHead, vec3 clew) {
        const vec3 head = mix(tack, stayHead, 0.8F);
        bend([&](float u, float v) { return mix(mix(head, tack, v), mix(head, clew, v), u); }, {0.1F, 0, 0.6F}, 7);
        rope(tack, stayHead, shroudRadius);
        rope(clew, hull::point(0.7F, -0.55F, 1), lineRadius, 0.1F);
    }

    void setSpanker() {
        const vec3 tack = {mizzen.x - 0.3F, 7.5F, 0};
        const vec3 throat = {mizzen.x - 0.25F, 10.1F, 0};
        const vec3 clew = {-13.4F, 8.7F, 2.2F};
        const vec3 peak = {-11.7F, 13.9F, 2.0F};
        mesh_.spar(tack, mix(tack, clew, 1.06F), {0.11F, 0.08F}, timber::tarred);
        mesh_.spar(throat, mix(throat, peak, 1.1F), {0.1F, 0.06F}, timber::tarred);
        bend([&](float u, float v) { return mix(mix(throat, peak, u), mix(tack, clew, u), v); }, {0.2F, 0, 0.55F}, 8);
        rope(peak, mizzen.crosstrees(), lineRadius);
        rope(mix(throat, peak, 0.55F), mizzen.at(17), lineRadius);
        rope(clew, hull::point(-1, -2.5F, 0.8F), lineRadius);
    }

    /// Shrouds from a line of feet up to one head, with ratlines to climb them by.
    void ladder(const Path& feet, vec3 head, int count, float radius) {
        for (int i = 0; i < count; ++i) rope(feet(spread(i, count)), head, radius);
        const int rungs = static_cast<int>(distance(feet(0), head) / 0.42F);
        for (int rung = 2; rung < rungs - 2; ++rung) {
            rope(mix(feet(0), head, spread(rung, rungs)), mix(feet(1), head, spread(rung, rungs)), 0.012F);
        }
    }

    void setUpShrouds(const Mast& mast, float side) {
        const vec3 out = {0, 0, side};
        const vec3 head = mast.top() + out * 0.22F - up * 0.2F;
        const Path feet = [&](float u) { return mix(mast.channel(0, side), mast.channel(1, side), u); };
        ladder(feet, head, mast.shrouds, shroudRadius);
        mesh_.sheet([&](float u, float v) { return feet(1.2F * u - 0.1F) - out * (0.6F * v); }, {1, 1}, timber::tarred);
        mesh_.spar(feet(-0.1F), feet(1.1F), {0.07F, 0.07F}, timber::tarred);
        for (int i = 0; i < mast.shrouds; ++i) {
            const vec3 foot = feet(spread(i, mast.shrouds));
            for (const float rise : {0.22F, 0.75F}) {
                mesh_.lathe(foot + normalize(head - foot) * rise, {{0, -0.06F}, {0.12F, 0}, {0, 0.06F}}, 6, timber::oak,
                            out);
            }
            rope(foot, hull::point(hull::alongAt(foot.x), mast.channelDrop + 1.3F, side, 0.05F), 0.03F);
        }

        const Path rim = [&](float u) { return mast.top() + (out * 1.05F - vec3(0.75F * u, 0, 0)) * mast.scale; };
        ladder(rim, mast.crosstrees() + out * 0.12F, 3, lineRadius);
        for (const float u : {0.0F, 1.0F}) rope(rim(u), mast.at(11.2F) + out * 0.2F, lineRadius);
        rope(mast.crosstrees(), feet(1.1F), 0.022F);
        rope(mix(mast.crosstrees(), mast.truck(), 0.72F), mast.crosstrees() + out * (0.68F * mast.scale), lineRadius);
    }

    void setUpStays() {
        const auto hounds = [](const Mast& mast) { return mix(mast.crosstrees(), mast.truck(), 0.72F); };
        rope(fore.top(), mix(bowspritHeel, bowspritCap, 0.55F), stayRadius, 0.12F);
        rope(fore.crosstrees(), mix(bowspritCap, jibboomEnd, 0.6F), shroudRadius, 0.2F);
        rope(hounds(fore), jibboomEnd, lineRadius, 0.25F);
        rope(mainmast.top(), fore.at(4.4F), stayRadius, 0.12F);
        rope(mainmast.crosstrees(), fore.top(), shroudRadius, 0.1F);
        rope(hounds(mainmast), fore.crosstrees(), lineRadius, 0.1F);
        rope(mizzen.top(), mainmast.at(5), shroudRadius, 0.1F);
        rope(mizzen.crosstrees(), mainmast.top(), lineRadius, 0.1F);

        rope(jibboomEnd, striker, lineRadius);
        rope(striker, hull::point(1, 3.3F, 0), shroudRadius);
        for (const float side : bothSides) rope(jibboomEnd, hull::point(0.8F, -0.2F, side, 0.6F), lineRadius, 0.15F);
    }

    void reeveBraces(const Mast& mast, const Path& belay) {
        for (const float side : bothSides) {
            for (const Yard& yard : {mast.course(), mast.topsail()})
                rope(yard.at(0.97F * side), belay(side), lineRadius, 0.4F);
        }
    }

    ShipModel& ship_;
    Mesh& mesh_;
};

}  // namespace

void buildRig(ShipModel& ship) { Rigger(ship).rig(); }

}  // namespace storm
