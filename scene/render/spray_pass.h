#pragma once

#include "scene/model/sheets.h"
#include "scene/model/spray.h"
#include "scene/render/geometry.h"
#include "scene/render/take.h"
#include "scene/render/tiling.h"

namespace storm {

/// Spindrift and splashes.
class SprayPass {
public:
    explicit SprayPass(std::span<const Image> plumes) : plumes_(plumes) {}

    void gather(const Take& take) {
        raiseSheets(sheets_, take.frame, take.frustum);
        throwSpray(puffs_, take.frame, take.frustum);
    }

    void draw(const Take& take) {
        plumes_.bind(sheetProgram_.use(), "plumes", take.detail);
        sheetBatch_.upload(sheets_, 1).draw(take.painter);
        plumes_.bind(puffProgram_.use(), "plumes", take.detail);
        puffBatch_.upload(puffs_).draw(take.painter);
    }

private:
    gl::Program sheetProgram_{"air/sheet.vert", "air/spray.frag"};
    gl::Program puffProgram_{"air/spray.vert", "air/spray.frag"};
    Tiling plumes_;
    Sheets sheets_;
    Puffs puffs_;
    QuadBatch<SheetCorner, 3, 2, 3> sheetBatch_;
    QuadBatch<Puff, 4, 4, 3, 3> puffBatch_;
};

}  // namespace storm
