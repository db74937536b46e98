#pragma once

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/sky/cloud_textures.h"
#include "scene/render/sky/sky_state.h"

namespace storm {

/// An image of the sky. CloudPass draws it, a few columns at a time.
class SkyImage {
public:
    /// What is drawn already is kept, if the state is the same.
    void aimFor(const SkyState& state);
    /// For when the cloud volume has changed.
    void restart() { columns_ = 0; }
    [[nodiscard]] const SkyState& state() const { return state_; }
    [[nodiscard]] bool isDone() const { return columns_ > 0 && columns_ == state_.size.x; }
    [[nodiscard]] double progress() const { return static_cast<double>(columns_) / state_.size.x; }
    [[nodiscard]] const gl::Texture& texture() const { return target_.texture(); }

private:
    friend class CloudPass;

    SkyState state_;
    int columns_ = 0;
    gl::RenderTarget target_;
};

/// Ray-marches the clouds. They are expensive and soft, so they are drawn at a low resolution into images of their own.
class CloudPass {
public:
    void startPrograms(const QualitySettings& quality);
    /// Draws this fraction of the whole image, or what is left of it. It binds a uniform block of its own.
    void march(DrawSubmitter& submitter, SkyImage& image, const CloudTextures& clouds, double fraction = 1);

private:
    gl::Program program_{"sky/view.vert", "sky/clouds.frag"};
    gl::Buffer sceneBuffer_;
};

}  // namespace storm
