#pragma once

#include "scene/render/effects/sheets.h"
#include "scene/render/effects/spray.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/texture_array.h"
#include "scene/render/pass_context.h"

namespace storm {

/// Spindrift and splashes.
class SprayPass {
public:
    explicit SprayPass(std::span<const Image> plumes) : plumes_(plumes) {}

    void gather(const PassContext& context) {
        raiseSheets(sheets_, context.frame, context.frustum);
        throwSpray(puffs_, context.frame, context.frustum);
    }

    void draw(const PassContext& context) {
        plumes_.bind(sheetProgram_.use(), "plumes", context.quality);
        sheetBatch_.upload(sheets_, 1).draw(context.stats);
        plumes_.bind(puffProgram_.use(), "plumes", context.quality);
        puffBatch_.upload(puffs_).draw(context.stats);
    }

private:
    gl::Program sheetProgram_{"effects/sheet.vert", "effects/spray.frag"};
    gl::Program puffProgram_{"effects/spray.vert", "effects/spray.frag"};
    TextureArray plumes_;
    Sheets sheets_;
    Puffs puffs_;
    QuadBatch<SheetCorner, 3, 2, 3> sheetBatch_;
    QuadBatch<Puff, 4, 4, 3, 3> puffBatch_;
};

}  // namespace storm
