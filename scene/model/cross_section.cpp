#include "scene/model/cross_section.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace storm {

CrossSection::CrossSection(float halfWidth) : halfWidth_(halfWidth) {
    undersides_.fill(std::numeric_limits<float>::max());
}

int CrossSection::stripOf(float z) const {
    return static_cast<int>(std::clamp((z / halfWidth_ + 1) / 2 * strips, 0.0F, strips - 1.0F));
}

float CrossSection::edgeOf(int strip) const { return halfWidth_ * (2 * static_cast<float>(strip) / strips - 1); }

void CrossSection::add(glm::vec2 from, glm::vec2 to) {
    if (from.x > to.x) std::swap(from, to);
    lines_.push_back({from, to});
    const auto heightAt = [&](float z) {
        if (z <= from.x || z >= to.x) return z <= from.x ? from.y : to.y;
        return std::lerp(from.y, to.y, (z - from.x) / (to.x - from.x));
    };
    for (int strip = stripOf(from.x); strip <= stripOf(to.x); ++strip) {
        float& underside = undersides_[static_cast<std::size_t>(strip)];
        underside = std::min({underside, heightAt(edgeOf(strip)), heightAt(edgeOf(strip + 1))});
    }
}

HullShape::Offsets CrossSection::offsetsAt(float y) const {
    const auto isCovered = [&](int strip) { return undersides_[static_cast<std::size_t>(strip)] <= y; };
    // From the middle out, the first run of covered strips on each side is hull.
    const auto runToward = [&](int start, int step) {
        const auto isInside = [](int strip) { return strip >= 0 && strip < strips; };
        int inner = start;
        while (isInside(inner) && !isCovered(inner)) inner += step;
        int outer = inner;
        while (isInside(outer + step) && isCovered(outer + step)) outer += step;
        return isInside(inner) ? std::optional(glm::ivec2(inner, outer)) : std::nullopt;
    };
    const std::optional port = runToward(strips / 2 - 1, -1);
    const std::optional starboard = runToward(strips / 2, 1);
    if (!port && !starboard) return {};
    const int first = port ? port->y : starboard->x;
    const int last = starboard ? starboard->y : port->x;

    HullShape::Offsets offsets = {.port = halfWidth_, .starboard = -halfWidth_, .tunnel = halfWidth_};
    for (const auto& [from, to] : lines_) {
        if ((from.y < y) == (to.y < y)) continue;
        const float z = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
        if (stripOf(z) < first || stripOf(z) > last) continue;
        offsets = {std::min(offsets.port, z), std::max(offsets.starboard, z), std::min(offsets.tunnel, std::abs(z))};
    }
    if (offsets.width() < 0) return {};
    if (isCovered(strips / 2 - 1) || isCovered(strips / 2)) offsets.tunnel = -1;
    return offsets;
}

std::optional<float> CrossSection::topAt(float z) const {
    std::optional<float> top;
    for (const auto& [from, to] : lines_) {
        if (from.x <= z && z < to.x)
            top = std::max(top, std::optional(std::lerp(from.y, to.y, (z - from.x) / (to.x - from.x))));
    }
    return top;
}

std::vector<CrossSection> crossSectionsOf(const Model& model, const glm::mat4& toShip, float halfWidth, float firstX,
                                          float spacing, int count) {
    std::vector<CrossSection> sections(static_cast<std::size_t>(count), CrossSection(halfWidth));
    std::vector<glm::vec3> points;
    for (const ModelPart& part : model.parts) {
        // Here x counts in sections.
        points.clear();
        for (const ModelVertex& vertex : part.mesh.vertices) {
            glm::vec3& point = points.emplace_back(toShip * glm::vec4(vertex.position, 1));
            point.x = (point.x - firstX) / spacing;
        }
        const std::vector<std::uint32_t>& indices = part.mesh.indices;
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            std::array corners = {points[indices[first]], points[indices[first + 1]], points[indices[first + 2]]};
            std::ranges::sort(corners, {}, [](const glm::vec3& corner) { return corner.x; });
            const auto& [back, middle, front] = corners;
            for (int section = std::max(static_cast<int>(std::ceil(back.x)), 0); section < count; ++section) {
                const auto x = static_cast<float>(section);
                if (x >= front.x) break;
                const auto cut = [x](glm::vec3 a, glm::vec3 b) {
                    const glm::vec3 point = mix(a, b, (x - a.x) / (b.x - a.x));
                    return glm::vec2(point.z, point.y);
                };
                sections[static_cast<std::size_t>(section)].add(cut(back, front),
                                                                x < middle.x ? cut(back, middle) : cut(middle, front));
            }
        }
    }
    return sections;
}

}  // namespace storm
