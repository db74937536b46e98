#pragma once

#include "scene/render/gl/program.h"
#include "scene/render/gl/recent_cache.h"
#include "scene/render/objects/model_buffers.h"
#include "scene/render/objects/scene_object.h"
#include "scene/render/objects/shadow_map.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_textures.h"

#include <optional>

namespace storm {

/// Draws the user's own model into the target that is bound. It draws nothing for the built-in ship.
class ModelPass {
public:
    struct Inputs {
        CloudTextures clouds;
        ShadowMap shadowMap;
        ObjectMaterial wetting;
    };

    /// `size` is the side of the target in texels.
    void drawShadow(const PassContext& context, int size);
    void drawReflected(const PassContext& context, const Inputs& inputs, const glm::mat4& viewProjection, int size);
    void drawOpaque(const PassContext& context, const Inputs& inputs);
    /// What is partly clear, such as glass. It is not sorted.
    void drawBlended(const PassContext& context, const Inputs& inputs);

private:
    enum class Purpose { Shadow, Reflection, Opaque, Blended };

    struct View {
        Purpose purpose;
        glm::mat4 viewProjection;
        /// Smaller detail may be left out.
        float cellMetres;
        /// Null for the shadow.
        const Inputs* inputs;
    };

    void draw(const PassContext& context, const View& view);
    void drawPart(const PassContext& context, const View& view, ModelBuffers& buffers, std::size_t part);

    gl::Program program_{"objects/model.vert", "objects/model.frag"};
    RecentCache<std::shared_ptr<const Model>, std::unique_ptr<ModelBuffers>> buffers_;
};

}  // namespace storm
