#include "scene/render/effects/strokes.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "scene/base/constants.h"
#include "scene/base/random.h"
#include "scene/preset/preset.h"
#include "scene/sim/camera.h"
#include "scene/sim/crossbow.h"

namespace storm {
namespace {

using glm::dvec3;
using glm::vec3;
using glm::vec4;

/// A random point in the cube from -1 to 1.
vec3 randomVector(const Random& random, int draw) {
    return vec3(random.unit(3 * draw), random.unit(3 * draw + 1), random.unit(3 * draw + 2)) * 2.0F - 1.0F;
}

/// A straight piece of a lightning bolt, which is still to be subdivided `levels` times.
struct Channel {
    vec3 from;
    vec3 to;
    float strength;
    /// Its index in the ternary tree of pieces, which seeds its randomness.
    std::int64_t node;
    int levels;
};

/// What all channels of one section of a lightning bolt have in common.
struct BoltStyle {
    std::uint32_t seed;
    vec3 light;
    /// The height of the whole bolt.
    float height;
    /// No branch starts below this.
    float minBranchHeight;
    vec3 eye;
};

/// A channel is far thinner than it looks: its width is glare, which does not grow as the eye comes closer.
float channelRadius(const Channel& channel, const BoltStyle& style) {
    constexpr float fullWidthDistance = 0.8F;
    const float size = std::min(style.height, distance(style.eye, channel.to) / fullWidthDistance);
    return size * (0.00014F + 0.00017F * channel.strength);
}

/// Recursive midpoint displacement, which sometimes adds a branch at the midpoint.
void subdivide(Strokes& strokes, const Channel& channel, const BoltStyle& style) {
    if (channel.levels == 0) {
        // Clouds usually hide the top. It fades out in case they do not.
        const float belowTop = glm::smoothstep(1.0F, 0.7F, channel.from.y / style.height);
        // The haze over the sea dims its foot, which would otherwise end bluntly.
        const float aboveHaze = glm::smoothstep(-0.012F, 0.06F, channel.to.y / distance(style.eye, channel.to));
        const float visibility = belowTop * aboveHaze;
        strokes.push({channel.from, channel.to, channelRadius(channel, style),
                      vec4(style.light * channel.strength * visibility, 0)});
        return;
    }
    const Random random(style.seed, Purpose::BoltShape, channel.node);
    const vec3 span = channel.to - channel.from;
    const vec3 middle =
        channel.from + span / 2.0F +
        randomVector(random, 0) * vec3(1, 0.33F, 1) * (channel.levels > 6 ? 0.1F : 0.22F) * length(span);
    const int levels = channel.levels - 1;
    subdivide(strokes, {channel.from, middle, channel.strength, 3 * channel.node, levels}, style);
    // A channel is not equally bright along its length.
    const auto onward = static_cast<float>(channel.strength * random.between(10, 0.72, 1.15));
    subdivide(strokes, {middle, channel.to, onward, 3 * channel.node + 1, levels}, style);
    if (levels >= 3 && levels < 7 && channel.strength > 0.12F && middle.y > style.minBranchHeight &&
        (levels >= 5 || random.unit(9) < 0.6)) {
        const vec3 tip = middle + 0.55F * span + randomVector(random, 1) * vec3(0.9F, 0.1F, 0.9F) * length(span);
        subdivide(strokes, {middle, tip, 0.36F * channel.strength, 3 * channel.node + 2, levels - 1}, style);
    }
}

}  // namespace

std::vector<Stroke> ropeStrokes(std::span<const Rope> standing, std::span<const Rope> running) {
    constexpr glm::vec4 tarredHemp = {0.04F, 0.032F, 0.024F, 1};
    constexpr glm::vec4 bareHemp = {0.11F, 0.085F, 0.055F, 1};
    std::vector<Stroke> ropes;
    for (const Rope& rope : standing) ropes.push_back({rope.from, rope.to, rope.radius, tarredHemp});
    for (const Rope& rope : running) ropes.push_back({rope.from, rope.to, rope.radius, bareHemp});
    return ropes;
}

void strokeLightning(Strokes& strokes, const Frame& frame) {
    const Flash& flash = frame.flash;
    if (flash.level < 0.15) return;
    const Preset& preset = *frame.preset;
    // The channel cools faster than the glow in the cloud, and being so bright it carries far through fog.
    const double power = 20 * preset.lightning.brightness * std::pow(flash.level - 0.15, 2) *
                         std::exp(-0.35 * length(flash.foot) / preset.fog.visibility);
    const auto height = static_cast<float>(3.2 * preset.sky.cloudHeight);
    BoltStyle style = {flash.seed, preset.lightning.color.linear() * static_cast<float>(power), height, 0,
                       frame.view.eye};

    // Only the bottom of a near bolt is in the picture. So the lowest section is about as tall as it is far from the
    // ship, and has as much detail as a whole distant bolt. Each section above it doubles the height.
    constexpr float heightPerDistance = 1.25F;
    constexpr float usualEyeDistance = 40;
    vec3 bottom = flash.foot;
    float top = heightPerDistance * (length(bottom) + usualEyeDistance);
    for (int levels = 8; bottom.y < height; levels = 7) {
        top = std::min(top, height);
        const float rise = top - bottom.y;
        const vec3 lean = randomVector(Random(style.seed, Purpose::BoltShape), 0) * vec3(0.18F, 0, 0.18F) * rise;
        const vec3 start = vec3(bottom.x, top, bottom.z) + lean;
        style.minBranchHeight = bottom.y + 0.08F * rise;
        subdivide(strokes, {start, bottom, 1, 1, levels}, style);
        bottom = start;
        top *= 2;
        ++style.seed;
    }
}

void strokeProjectiles(Strokes& strokes, const Frame& frame) {
    const double now = frame.clock.time;
    constexpr int trailPieces = 12;
    constexpr double pieceTime = 0.03;
    for (const Projectile& projectile : frame.projectiles.inFlight) {
        for (int i = 0; i < trailPieces && now - i * pieceTime > projectile.shotAt; ++i) {
            const float fade = 0.7F * (1 - static_cast<float>(i) / trailPieces);
            strokes.push({projectile.positionAt(now - i * pieceTime), projectile.positionAt(now - (i + 1) * pieceTime),
                          static_cast<float>(std::min(0.004 + 0.12 * (now - i * pieceTime - projectile.shotAt), 0.05)),
                          vec4(1.1F, 0.95F, 0.7F, 0.3F) * fade});
        }
    }

    constexpr int sparksPerHit = 28;
    for (const Sparks& sparks : frame.projectiles.sparks) {
        const double age = now - sparks.startedAt;
        const Random random(sparks.seed, Purpose::Spark);
        const auto heat = static_cast<float>(std::max(1 - age / Sparks::life, 0.0));
        for (int i = 0; i < sparksPerHit; ++i) {
            const Projectile spark = {sparks.position, randomVector(random, i) * 6.0F + vec3(0, 4.5F, 0), 0};
            strokes.push({spark.positionAt(age + 0.01), spark.positionAt(age - 0.04), 0.022F,
                          vec4(9, 5 * heat, 1.5F * heat * heat, 0) * heat});
        }
    }
}

void strokeGrid(Strokes& strokes, const Frame& frame) {
    const Camera& camera = frame.camera;
    if (camera.view != CameraView::Map || camera.grid == 0) return;
    constexpr double widestPicture = 4;
    constexpr double maxLines = 800;
    const double halfHeight = frame.view.tanHalfFov * frame.view.orthoDistance;
    const int lines = static_cast<int>(std::min(widestPicture * halfHeight / camera.grid + 2, maxLines));
    const dvec3 centre =
        dvec3(std::round(camera.panX / camera.grid), 0, std::round(camera.panZ / camera.grid)) * camera.grid;
    const vec4 gridColor = vec4(vec3(0.3F * static_cast<float>(std::exp2(-frame.preset->grade.exposure))), 0.55F);
    for (int line = -lines; line <= lines; ++line) {
        for (const dvec3 along : {dvec3(1, 0, 0), dvec3(0, 0, 1)}) {
            const dvec3 middle = centre + dvec3(along.z, 0, along.x) * (line * camera.grid);
            const dvec3 half = along * (lines * camera.grid);
            strokes.push({frame.ship.toWorld(middle - half), frame.ship.toWorld(middle + half),
                          static_cast<float>(0.0012 * halfHeight), gridColor});
        }
    }
}

void strokeReticle(Strokes& strokes, const Frame& frame) {
    // The reticle and the hit markers face the eye, and keep their size on the screen.
    const Viewpoint& view = frame.view;
    const auto line = [&](dvec3 centre, glm::dvec2 fromPolar, glm::dvec2 toPolar, double weight, vec4 color) {
        const double unit = 0.06 * distance(centre, view.eye) * view.tanHalfFov;
        const auto at = [&](glm::dvec2 polar) {
            return centre + unit * polar.y * (view.right * std::cos(tau * polar.x) + view.up * std::sin(tau * polar.x));
        };
        strokes.push({at(fromPolar), at(toPolar), static_cast<float>(weight * unit), color});
    };
    for (const Sparks& hit : frame.projectiles.sparks) {
        const double age = std::min((frame.clock.time - hit.startedAt) / Sparks::life, 1.0);
        for (const double turns : {0.125, 0.375, 0.625, 0.875})
            line(hit.position, {turns, 0.6 + age}, {turns, 1.9 + age}, 0.09,
                 vec4(3, 2.6F, 2, 1) * static_cast<float>(1 - age * age));
    }
    if (!frame.reticle) return;
    const Aim& aim = *frame.reticle;
    const vec4 color = aim.locked ? vec4(1.5F, 0.42F, 0.1F, 0.9F) : vec4(0.6F, 0.68F, 0.72F, 0.6F);
    const double radius = aim.locked ? 1.3 : 0.55;
    const double weight = aim.locked ? 0.05 : 0.03;
    constexpr int pieces = 32;
    for (int i = 0; i < pieces; ++i) {
        const double turns = 1.0 * i / pieces + (aim.locked ? frame.phases.reticle / tau : -0.5 / pieces);
        const double middle = turns + 0.5 / pieces;
        // Every eighth piece is a tick across the ring.
        if (i % 8 == 0) {
            line(aim.point, {middle, 0.6 * radius}, {middle, 1.35 * radius}, weight, color);
        } else {
            line(aim.point, {turns, radius}, {turns + 1.0 / pieces, radius}, weight, color);
        }
    }
}

}  // namespace storm
