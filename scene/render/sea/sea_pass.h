#pragma once

#include "scene/render/objects/object_pass.h"
#include "scene/render/sea/foam_decals.h"
#include "scene/render/sea/sea_mesh.h"
#include "scene/render/sky/sky_pass.h"

namespace storm {

class SeaPass {
public:
    /// Those two passes draw the pictures that the water mirrors and is shaded by.
    SeaPass(std::span<const Image> ripples, const SkyPass& sky, const ObjectPass& solids)
        : ripples_(ripples), sky_(sky), solids_(solids) {
        // Smaller mipmaps would spread her image into its margin.
        mipmapped_.set(GL_TEXTURE_MAX_LOD, 3);
    }

    void draw(const PassContext& context) {
        marks_ = FoamDecals(context.frame, context.frustum);
        mesh_.fill(context.frame, context.scene, context.quality, marks_.bounds);
        bind(context, skirt_.use(context.shading, "SKIRT"));
        if (context.preset.ship.visible) railOutline_.draw(context.stats);
        for (const bool isWithShip : {true, false}) {
            bind(context, water_.use(context.shading, isWithShip ? "WITH_SHIP" : ""));
            for (const SeaPatches::Batch& batch : mesh_.batches()) {
                water_.set("markCount", batch.isMarked ? static_cast<int>(marks_.strokes.size()) : 0);
                if (batch.isWithShip == isWithShip) mesh_.draw(context.stats, batch);
            }
            // The driver can shade the nearer water while it works out the vertices of the rest.
            if (isWithShip) glFlush();
        }
    }

private:
    void bind(const PassContext& context, gl::Program& program) const {
        // Rough water scatters neighbouring rays over many texels, so filtering between them can hardly be seen.
        const gl::Sampler& plain = mirrorSharpness(context.scene) > 1 ? linear_ : nearest_;
        program.set("skyMap", sky_.map(), context.quality.filtersFinely ? mipmapped_ : plain);
        program.set("shipMirror", solids_.mirror(), context.quality.filtersFinely ? mipmapped_ : plain);
        solids_.bindShadow(program);
        ripples_.bind(program, "rippleMaps", context.quality);
        context.clouds.bind(program);
        mesh_.bind(program);
        program.set("keepsNaN", context.target.keepsNaN ? 1 : 0);
        program.set("marks", marks_.strokes);
        program.set("markStyles", marks_.styles);
        program.set("deepColor", context.preset.water.color.linear());
        program.set("glowColor", context.preset.water.glow.linear());
        program.set("foamStart", context.preset.foam.start);
        program.set("foamFull", context.preset.foam.full);
        program.set("foamOpacity", context.preset.foam.opacity);
        program.set("foamTrails", context.preset.foam.trails);
        program.set("foamStreaks", context.preset.foam.streaks);
        program.set("streakAngles", context.frame.phases.foamStreaks);
        program.set("rippleTurns", context.frame.phases.rippleTurns);
        program.set("dimpleAge", context.frame.phases.dimples);
        program.set("layerDrifts", context.frame.phases.ripples);
        std::array<glm::vec4, rippleLayers.size()> mappings = {};
        for (std::size_t i = 0; const RippleLayer& layer : rippleLayers)
            mappings[i++] = {layer.mapping()[0], layer.mapping()[1]};
        program.set("layerMappings", mappings);
    }

    gl::Program water_{"sea/sea.vert", "sea/sea.frag"};
    gl::Program skirt_{"sea/skirt.vert", "sea/sea.frag"};
    gl::Sampler nearest_{GL_NEAREST};
    gl::Sampler linear_{GL_LINEAR};
    gl::Sampler mipmapped_{GL_LINEAR_MIPMAP_LINEAR};
    TextureArray ripples_;
    const SkyPass& sky_;
    const ObjectPass& solids_;
    FoamDecals marks_;
    SeaMesh mesh_;
    MeshBuffers railOutline_{buildRailOutline()};
};

}  // namespace storm
