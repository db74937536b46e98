#pragma once

#include "scene/model/assets.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"

namespace storm {

/// The ship on the GPU. Her sails are made again whenever her trim changes. The last two sets are kept, since a
/// crossfade shows both.
class ShipMeshes {
public:
    enum class Level { Outline, Plain, Detailed };

    explicit ShipMeshes(const Assets& assets);

    /// Returns whether that changed anything.
    bool trim(const Trim& trim);
    void draw(Painter& painter, Level level) const;
    void bindOcclusion(gl::Program& program);

    [[nodiscard]] std::span<const Rope> standingRopes() const { return model_.get().masts.ropes; }
    [[nodiscard]] std::span<const Rope> runningRopes() const { return sails_[latest_].ropes; }

private:
    std::shared_future<ShipModel> model_;
    std::shared_future<Occlusion> occlusion_;
    /// By level.
    std::array<MeshBuffers, 3> hull_;
    std::array<MeshBuffers, 3> masts_;
    struct Sails {
        std::optional<Trim> trim;
        std::array<MeshBuffers, 3> levels;
        std::vector<Rope> ropes;
    };
    std::array<Sails, 2> sails_;
    std::size_t latest_ = 0;
    std::optional<gl::Texture> occlusionVolume_;
    gl::Sampler linear_ = gl::sampler(GL_LINEAR);
};

}  // namespace storm
