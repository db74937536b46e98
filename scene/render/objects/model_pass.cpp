#include "scene/render/objects/model_pass.h"

#include "scene/render/uniforms.h"

namespace storm {
namespace {

/// A blended material is drawn as a solid one where it is at least this opaque. Exporters often mark a whole hull as
/// blended, and that must still hide what is behind it.
constexpr float solidAlpha = 0.98F;

float cellOnScreen(const PassContext& context) {
    const PlacedModel* placed = context.frame.vessel->model.get();
    if (placed == nullptr) return 0;
    const glm::vec3 eye = context.scene.worldToShip * glm::vec4(context.scene.eye, 1);
    const glm::vec3 nearest = context.frame.ship.toWorld(clamp(eye, placed->low, placed->high));
    return context.quality.modelCellPixels / pixelsPerMetreAt(context.scene, nearest);
}

void setMaterial(gl::ActiveProgram& program, const ModelMaterial& material, ModelBuffers& buffers,
                 const QualitySettings& quality) {
    constexpr std::array samplerNames = {"baseColorMap", "metallicRoughnessMap", "emissionMap", "normalMap",
                                         "occlusionMap"};
    int secondUvMask = 0;
    for (std::size_t slot = 0; slot < ModelMaterial::SlotCount; ++slot) {
        program.setTexture(samplerNames[slot],
                           buffers.textureOf(material, static_cast<ModelMaterial::Slot>(slot), quality));
        secondUvMask |= material.textures[slot].uvSet << slot;
    }
    program.set("secondUvMask", secondUvMask);
    program.set("baseColorFactor", material.baseColor);
    program.set("metallicRoughnessFactors", glm::vec2(material.metallic, material.roughness));
    program.set("emissionFactor", material.emission);
    program.set("normalScale", material.textures[ModelMaterial::Normal].image < 0 ? 0.0F : material.normalScale);
    program.set("occlusionStrength", material.occlusionStrength);
}

}  // namespace

// A shadow and a reflection are blurred, so their cells may be several texels wide.

void ModelPass::drawShadow(const PassContext& context, int size) {
    const float texel = 2 * context.frame.vessel->radius / static_cast<float>(size);
    draw(context, {Purpose::Shadow, context.scene.shadowProjection, 3 * texel, nullptr});
}

void ModelPass::drawReflected(const PassContext& context, const Inputs& inputs, const glm::mat4& viewProjection,
                              int size) {
    const float texel = 2 * context.frame.vessel->reflectionRadius / static_cast<float>(size);
    draw(context, {Purpose::Reflection, viewProjection, 1.5F * texel, &inputs});
}

void ModelPass::drawOpaque(const PassContext& context, const Inputs& inputs) {
    draw(context, {Purpose::Opaque, context.scene.viewProjection, cellOnScreen(context), &inputs});
}

void ModelPass::drawBlended(const PassContext& context, const Inputs& inputs) {
    draw(context, {Purpose::Blended, context.scene.viewProjection, cellOnScreen(context), &inputs});
}

void ModelPass::draw(const PassContext& context, const View& view) {
    const PlacedModel* placed = context.frame.vessel->model.get();
    if (placed == nullptr || !context.preset.ship.visible) return;
    ModelBuffers& buffers = *buffers_.get(placed->model, [&](std::unique_ptr<ModelBuffers>& result) {
        result = std::make_unique<ModelBuffers>(placed->model);
    });
    const bool isBlended = view.purpose == Purpose::Blended;
    gl::setRenderState(isBlended ? gl::RenderState::Transparent : gl::RenderState::Opaque);
    const std::vector<ModelPart>& parts = placed->model->parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!isBlended || parts[part].material.alpha == ModelMaterial::Alpha::Blend)
            drawPart(context, view, buffers, part);
    }
}

void ModelPass::drawPart(const PassContext& context, const View& view, ModelBuffers& buffers, std::size_t part) {
    using enum ModelMaterial::Alpha;
    const PlacedModel& placed = *context.frame.vessel->model;
    const ModelMaterial& material = buffers.model().parts[part].material;
    const bool isShadow = view.purpose == Purpose::Shadow;
    const bool isDetailed = view.purpose >= Purpose::Opaque && context.quality.objectShading != ObjectShading::Vertex;
    gl::ActiveProgram program =
        program_.use(gl::keepingNaNIf(context.settings.keepsNaN, {gl::macroIf(isShadow, "DEPTH_ONLY"),
                                                                  gl::macroIf(material.alpha != Opaque, "CUT_OUT"),
                                                                  gl::macroIf(isDetailed, "DETAILED")}));
    program.set("projection", view.viewProjection);
    program.set("modelToWorld", context.scene.shipToWorld * placed.toShip);
    setMaterial(program, material, buffers, context.quality);

    const float blendCutoff = view.purpose == Purpose::Opaque ? solidAlpha : 0.5F;
    const float cutoff = material.alpha == Mask ? material.alphaCutoff : blendCutoff;
    program.set("alphaRange", view.purpose == Purpose::Blended ? glm::vec2(0, solidAlpha) : glm::vec2(cutoff, 2));
    program.set("isBlended", view.purpose == Purpose::Blended);
    if (view.inputs != nullptr) {
        bindShadowMap(program, view.inputs->shadowMap);
        bindCloudVolume(program, view.inputs->clouds);
        setWetnessUniforms(program, view.inputs->wetting);
    }
    // A sail with one side casts a shadow from either.
    buffers.draw(context.submitter, part, view.cellMetres / placed.metresPerUnit(),
                 !material.isDoubleSided && !isShadow);
}

}  // namespace storm
