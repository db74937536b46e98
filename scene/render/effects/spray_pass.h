#pragma once

#include <span>

#include "scene/assets/textures/textures.h"
#include "scene/render/effects/sheets.h"
#include "scene/render/effects/spray.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/texture_array.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// Draws splashes and wind-blown spray: sheets of water as meshes, and puffs as billboards.
class SprayPass {
public:
    explicit SprayPass(std::span<const MipChain> textures);

    void startPrograms();
    /// Works out the particles on the CPU. It makes no OpenGL call, so it can overlap with the driver's work.
    void prepare(const PassContext& context);
    /// These draw what `prepare` has made. The rigging does not write its depth, so it must be drawn between them.
    void drawBehindRigging(const PassContext& context, const CloudTextures& clouds);
    void drawInFrontOfRigging(const PassContext& context, const CloudTextures& clouds);

private:
    void drawPuffs(const PassContext& context, const CloudTextures& clouds, std::span<const Puff> puffs);

    gl::Program sheetProgram_{"effects/sheet.vert", "effects/spray.frag"};
    gl::Program puffProgram_{"effects/spray.vert", "effects/spray.frag"};
    TextureArray textures_;
    Sheets sheets_;
    Puffs puffs_;
    /// How many of them come first, and are behind the rigging.
    std::size_t behindRigging_ = 0;
    QuadBatch<SheetVertex, 3, 2, 3> sheetBatch_;
    QuadBatch<Puff, 4, 4, 4, 3> puffBatch_;
};

}  // namespace storm
