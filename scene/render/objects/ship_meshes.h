#pragma once

#include "scene/assets/assets.h"
#include "scene/render/effects/strokes.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/recent_cache.h"

namespace storm {

using StrokeBatch = QuadBatch<Stroke, 3, 3, 1, 4>;

/// The ship on the GPU. Her sails and ropes are made again whenever her trim changes.
class ShipMeshes {
public:
    enum Level : std::size_t { Outline, Plain, Detailed };

    explicit ShipMeshes(const Assets& assets) : built_(assets.ship), occlusion_(assets.occlusion) {}

    void trim(const SailTrim& trim) {
        aloft_.choose(trim, [&](Aloft& aloft) {
            const Rigging sails = trim.isRigged ? buildSails(trim, false) : Rigging();
            aloft.sails[Outline].fill(trim.isRigged ? buildSails(trim, true).mesh : Mesh());
            aloft.sails[Plain].fill(sails.mesh);
            aloft.sails[Detailed].fill(sails.details);
            aloft.ropes.upload(strokesOf(model_.masts.ropes, sails.ropes));
        });
        isRigged_ = trim.isRigged;
    }

    void draw(DrawStats& stats, Level level) const {
        for (std::size_t part = std::min(level, Plain); part <= level; ++part) {
            aloft_.latest().sails[part].draw(stats);
            hull_[part].draw(stats);
            if (isRigged_) masts_[part].draw(stats);
        }
    }

    [[nodiscard]] const StrokeBatch& ropes() const { return aloft_.latest().ropes; }

    void bindOcclusion(gl::Program& program) {
        if (!timber_) gl::fill(GL_TEXTURE_3D, timber_.emplace(), Occlusion::size, occlusion_.get().voxels.data());
        program.set("occlusion", *timber_, linear_, GL_TEXTURE_3D);
        program.set("occlusionBounds", std::array{Occlusion::low, Occlusion::high});
    }

private:
    /// Her details are drawn besides her plain parts, and her outline in their place.
    using ByLevel = std::array<MeshBuffers, 3>;
    struct Aloft {
        ByLevel sails;
        StrokeBatch ropes;
    };
    std::shared_future<ShipModel> built_;
    const ShipModel& model_ = built_.get();
    std::shared_future<Occlusion> occlusion_;
    ByLevel hull_ = {MeshBuffers(model_.outline), MeshBuffers(model_.mesh), MeshBuffers(model_.details)};
    ByLevel masts_ = {MeshBuffers(model_.mastsOutline), MeshBuffers(model_.masts.mesh),
                      MeshBuffers(model_.masts.details)};
    RecentCache<SailTrim, Aloft> aloft_;
    bool isRigged_ = false;
    std::optional<gl::Texture> timber_;
    gl::Sampler linear_{GL_LINEAR};
};

}  // namespace storm
