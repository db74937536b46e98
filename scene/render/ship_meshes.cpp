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
    if (sails_[latest_].trim == trim) return false;
    latest_ = 1 - latest_;
    Sails& set = sails_[latest_];
    if (std::exchange(set.trim, trim) == trim) return true;
    const auto build = [&](bool isCoarse) { return trim.isRigged ? buildSails(trim, isCoarse) : Rigging(); };
    Rigging sails = build(false);
    set.levels[0].fill(build(true).mesh);
    set.levels[1].fill(sails.mesh);
    set.levels[2].fill(sails.details);
    set.ropes = std::move(sails.ropes);
    return true;
}

void ShipMeshes::draw(Painter& painter, Level level) const {
    const auto last = static_cast<std::size_t>(level);
    for (std::size_t i = std::min<std::size_t>(last, 1); i <= last; ++i) {
        painter.drawMesh(sails_[latest_].levels[i]);
        painter.drawMesh(hull_[i]);
        if (sails_[latest_].trim->isRigged) painter.drawMesh(masts_[i]);
    }
}

void ShipMeshes::bindOcclusion(gl::Program& program) {
    if (!occlusionVolume_) gl::makeVolume(occlusionVolume_.emplace(), Occlusion::size, occlusion_.get().voxels.data());
    program.set("occlusion", *occlusionVolume_, linear_, GL_TEXTURE_3D);
    program.set("occlusionBounds", std::array{Occlusion::low, Occlusion::high});
}

}  // namespace storm
