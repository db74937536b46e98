#include "scene/render/sky/horizon_scissor.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/render/gl/gl.h"

namespace storm {

float fractionBelowHorizon(const SceneBlock& scene) {
    // The camera looks straight up or down, or is upside down.
    if (scene.up.y <= 1e-3F) return 0;

    const glm::vec2 low = scene.window;
    const glm::vec2 high = {scene.window.z, scene.window.w};
    const glm::vec2 farthestCorner = max(abs(low), abs(high));
    // A ray that falls more steeply than this meets even the deepest trough before the edge of the sea.
    const float horizonDip = (std::max(scene.eye.y, 0.0F) + 6 * scene.heightDeviation) / (0.9F * scene.seaRadius);
    // How far the highest ray of the row at y = 0 points above that.
    const float rise = scene.forward.y + std::abs(scene.right.y) * farthestCorner.x +
                       horizonDip * length(glm::vec3(farthestCorner, 1));
    return glm::clamp((-rise / scene.up.y - low.y) / (high.y - low.y), 0.0F, 1.0F);
}

void drawAboveHorizon(DrawSubmitter& submitter, glm::ivec2 viewportSize, float hiddenFraction, ColumnRange columns) {
    // An image is filtered when it is enlarged, which reads a few rows below the horizon.
    constexpr int filterMargin = 3;
    const int hiddenRows = static_cast<int>(hiddenFraction * static_cast<float>(viewportSize.y)) - filterMargin;
    glEnable(GL_SCISSOR_TEST);
    glScissor(columns.first, hiddenRows, columns.end - columns.first, viewportSize.y + filterMargin);
    submitter.drawFullscreenTriangle();
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace storm
