#pragma once

#include <span>

#include "scene/assets/textures/textures.h"
#include "scene/render/effects/sheets.h"
#include "scene/render/effects/spray.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/texture_array.h"
#include "scene/render/pass_context.h"

namespace storm {

/// Draws splashes and wind-blown spray: sheets of water as meshes, and puffs as billboards.
class SprayPass {
public:
    explicit SprayPass(std::span<const Image> textures);

    void startPrograms();
    /// Works out the particles on the CPU. It makes no OpenGL call, so it can overlap with the driver's work.
    void prepare(const PassContext& context);
    /// Draws what `prepare` has made.
    void draw(const PassContext& context);

private:
    gl::Program sheetProgram_{"effects/sheet.vert", "effects/spray.frag"};
    gl::Program puffProgram_{"effects/spray.vert", "effects/spray.frag"};
    TextureArray textures_;
    Sheets sheets_;
    Puffs puffs_;
    QuadBatch<SheetVertex, 3, 2, 3> sheetBatch_;
    QuadBatch<Puff, 4, 4, 3, 3> puffBatch_;
};

}  // namespace storm
