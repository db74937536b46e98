#include "scene/model/placement.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <limits>

namespace storm {
namespace {

constexpr double shortestShip = 0.5;
constexpr double longestShip = 400;

struct Box {
    glm::vec3 low = glm::vec3(std::numeric_limits<float>::max());
    glm::vec3 high = -low;

    [[nodiscard]] glm::vec3 size() const { return high - low; }
};

glm::mat4 turnedBy(double degrees) {
    return rotate(glm::dmat4(1), glm::radians(std::fmod(degrees, 360)), glm::dvec3(0, 1, 0));
}

/// A flat model is given a little thickness.
Box boxOf(const Model& model, const glm::mat3& turn) {
    Box box;
    for (const ModelPart& part : model.parts) {
        for (const ModelVertex& vertex : part.mesh.vertices) {
            const glm::vec3 point = turn * vertex.position;
            box = {min(box.low, point), max(box.high, point)};
        }
    }
    const glm::vec3 lacking = max(model.extent / 50 - box.size(), 0.0F);
    return {box.low - lacking / 2.0F, box.high + lacking / 2.0F};
}

/// What is longer than any ship is taken to be in centimetres, or else in millimetres or less.
double metresOf(double units) {
    if (units > longestShip) units /= 100;
    while (units > longestShip) units /= 10;
    return std::max(units, shortestShip);
}

/// The height of the waterline. It is the model's own y = 0, if that is well between its bottom and its rail.
float waterlineOf(const HullShape& hull, double ownZero) {
    constexpr float usualFraction = 0.36F;
    const double fraction = (ownZero - hull.bottom()) / (hull.mainRail() - hull.bottom());
    if (fraction > 0.1 && fraction < 0.85) return static_cast<float>(ownZero);
    return std::lerp(hull.bottom(), hull.mainRail(), usualFraction);
}

/// The bearing, from 0 to 180°, of the principal axis of the model's surface in plan. Oars and yards have little area,
/// so they hardly count.
double turnOfLongAxis(const Model& model) {
    double area = 0;
    glm::dvec2 sum(0);
    glm::dmat2 squares(0);
    for (const ModelPart& part : model.parts) {
        for (std::size_t first = 0; first < part.mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t i) {
                return glm::dvec3(part.mesh.vertices[part.mesh.indices[first + i]].position);
            };
            const double weight = length(cross(corner(1) - corner(0), corner(2) - corner(0)));
            // The middles of a triangle's edges give its second moments exactly.
            for (std::size_t edge = 0; edge < 3; ++edge) {
                const glm::dvec3 middle = (corner(edge) + corner((edge + 1) % 3)) / 2.0;
                const glm::dvec2 inPlan = {middle.x, middle.z};
                area += weight;
                sum += weight * inPlan;
                squares += weight * outerProduct(inPlan, inPlan);
            }
        }
    }
    if (area == 0) return 0;
    const glm::dmat2 covariance = squares / area - outerProduct(sum, sum) / (area * area);
    const glm::dvec2 elongation = {covariance[0][0] - covariance[1][1], 2 * covariance[0][1]};
    if (length(elongation) < 0.05 * (covariance[0][0] + covariance[1][1])) return 0;
    const double turn = glm::degrees(std::atan2(elongation.y, elongation.x)) / 2;
    // Nearly every model lies along an axis, and sails that are swung to one side must not change that.
    const double offAxis = std::remainder(turn, 90);
    return std::fmod(std::round(std::abs(offAxis) < 10 ? turn - offAxis : turn) + 180, 180);
}

/// Above 0 if the end toward +x looks more like a bow. A bow is narrower and lower, and more sticks out beyond it.
float bowScoreOf(const PlacedModel& placed) {
    const HullShape& hull = placed.hull;
    const float stem = hull.stem(0);
    const float stern = hull.stern(0);
    const float depth = hull.mainRail() - hull.keel();
    float score = 3 * ((placed.high.x - stem) - (stern - placed.low.x)) / (placed.high.x - placed.low.x);
    for (const float fromEnd : {0.03F, 0.08F, 0.15F}) {
        const float fore = std::lerp(stem, stern, fromEnd);
        const float aft = std::lerp(stern, stem, fromEnd);
        const float y = hull.mainRail() / 2;
        score += (hull.offsetsAt(aft, y).width() - hull.offsetsAt(fore, y).width()) / (3 * hull.beam() + 1e-6F);
        score += 0.1F * std::clamp((hull.top(aft) - hull.top(fore)) / depth, -1.0F, 1.0F);
    }
    return score;
}

}  // namespace

PlacedModel placeModel(const std::shared_ptr<const Model>& model, double length, double turn) {
    const glm::mat4 turned = turnedBy(turn);
    const Box box = boxOf(*model, turned);
    const double metres = length > 0 ? std::max(length, shortestShip) : metresOf(box.size().x);
    const auto scale = static_cast<float>(metres / box.size().x);

    // At first its keel is at y = 0.
    const glm::vec3 foot = {(box.low.x + box.high.x) / 2, box.low.y, (box.low.z + box.high.z) / 2};
    const glm::mat4 toShip = translate(glm::scale(glm::mat4(1), glm::vec3(scale)), -foot) * turned;
    const glm::vec3 low = scale * (box.low - foot);
    const glm::vec3 high = scale * (box.high - foot);
    HullShape hull(*model, toShip, low, high);

    const glm::vec3 lift = {0, -waterlineOf(hull, scale * (-model->offset.y - foot.y)), 0};
    hull.raise(lift.y);
    return {model, translate(glm::mat4(1), lift) * toShip, low + lift, high + lift, std::move(hull)};
}

double guessTurn(const std::shared_ptr<const Model>& model) {
    const double turn = turnOfLongAxis(*model);
    return bowScoreOf(placeModel(model, 0, turn)) < -0.03F ? turn + 180 : turn;
}

double guessLength(const std::shared_ptr<const Model>& model, double turn) {
    // A model that is smaller than any boat was not made to scale.
    constexpr double shortestBoat = 2;
    constexpr double usualShip = 20;
    const double metres = metresOf(boxOf(*model, turnedBy(turn)).size().x);
    return metres < shortestBoat ? usualShip : std::round(10 * metres) / 10;
}

}  // namespace storm
