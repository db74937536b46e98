#include "scene/render/ship_meshes.h"

namespace storm {

ShipMeshes::ShipMeshes(const Assets& assets) : model_(assets.ship), occlusion_(assets.occlusion) {
    hull_[0].fill(model_.get().outline);
    hull_[1].fill(model_.get().mesh);
    hull_[2].fill(model_.get().details);
    masts_[0].fill(model_.get().mastsOutline);
    masts_[1].fill(model_.get().masts.mesh);
    masts_[2].fill(model_.get().masts.details);
}

bool ShipMeshes::trim(const Trim& trim) {
    if (std::exchange(trim_, trim) == trim) return false;
    const auto build = [&](bool isCoarse) { return trim.isRigged ? buildSails(trim, isCoarse) : Rigging(); };
    Rigging sails = build(false);
    sails_[0].fill(build(true).mesh);
    sails_[1].fill(sails.mesh);
    sails_[2].fill(sails.details);
    runningRopes_ = std::move(sails.ropes);
    return true;
}

void ShipMeshes::draw(Painter& painter, Level level) const {
    const auto last = static_cast<std::size_t>(level);
    for (std::size_t i = std::min<std::size_t>(last, 1); i <= last; ++i) {
        painter.drawMesh(sails_[i]);
        painter.drawMesh(hull_[i]);
        if (trim_->isRigged) painter.drawMesh(masts_[i]);
    }
}

void ShipMeshes::bindOcclusion(gl::Program& program) {
    if (!occlusionVolume_) gl::makeVolume(occlusionVolume_.emplace(), Occlusion::size, occlusion_.get().voxels.data());
    program.set("occlusion", *occlusionVolume_, linear_, GL_TEXTURE_3D);
    program.set("occlusionBounds", std::array{Occlusion::low, Occlusion::high});
}

}  // namespace storm
