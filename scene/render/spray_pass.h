#pragma once

#include "scene/model/sheets.h"
#include "scene/model/spray.h"
#include "scene/render/quad_batch.h"
#include "scene/render/tiling.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Spindrift and splashes.
class SprayPass {
public:
    explicit SprayPass(std::span<const Image> sprite) : sprite_(sprite) {}

    void gather(const Take& take) {
        const Frustum frustum(take.scene.viewProjection);
        raiseSheets(sheets_, take.frame, frustum);
        throwSpray(puffs_, take.frame, frustum);
    }

    void draw(const Take& take) {
        sheetBatch_.uploadCorners(sheets_);
        sprite_.bind(sheetProgram_.use(), "plumes", take.target.detail);
        sheetBatch_.draw(take.painter);
        puffBatch_.upload(puffs_);
        sprite_.bind(puffProgram_.use(), "plumes", take.target.detail);
        puffBatch_.draw(take.painter);
    }

private:
    gl::Program sheetProgram_{"air/sheet.vert", "air/spray.frag"};
    gl::Program puffProgram_{"air/spray.vert", "air/spray.frag"};
    Tiling sprite_;
    Sheets sheets_;
    Puffs puffs_;
    QuadBatch<SheetCorner> sheetBatch_{{3, 2, 3}, 0};
    QuadBatch<Puff> puffBatch_{{4, 4, 3, 3}, Puffs::capacity};
};

}  // namespace storm
