#pragma once

#include <array>
#include <cstddef>

#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_pass.h"
#include "scene/render/sky/cloud_textures.h"
#include "scene/render/sky/cloud_volume.h"

namespace storm {

/// The sky of a moving window, and the only part of the renderer that uses earlier frames.
///
/// The cloud volume, the sky map and the camera's image each have a front buffer, which is shown, and a back buffer, of
/// which every frame draws a part. They swap when that is done. The camera's image is reprojected, so that the
/// clouds move smoothly in between, and it fades in over the one before, which hides the pixel or so that reprojection
/// gets wrong. When the front buffer is too far from the frame, as after an edit, a cut, a seek or in a flash, it is
/// drawn again at once, and nothing older is shown.
class LiveSky {
public:
    LiveSky(CloudBaker& baker, CloudPass& pass) : baker_(baker), pass_(pass) {}

    /// Call these in turn, once for each frame.
    void prepare(const PassContext& context);
    SkyTextures draw(const PassContext& context);

private:
    template <class Buffer, std::size_t Count>
    struct Buffers {
        Buffer& front() { return buffers[frontIndex]; }
        Buffer& back() { return buffers[(frontIndex + 1) % Count]; }
        /// With three buffers, the front buffer before this one.
        Buffer& previous() { return buffers[(frontIndex + Count - 1) % Count]; }
        void swap() {
            frontIndex = (frontIndex + 1) % Count;
            isFilling = false;
        }

        std::array<Buffer, Count> buffers;
        std::size_t frontIndex = 0;
        bool isFilling = false;
        /// For an image: the cloud volume has changed since it was begun.
        bool isStale = false;
    };

    void updateVolume(const PassContext& context);
    /// `frames` is how many the back buffer is spread over.
    template <std::size_t Count>
    void updateImage(const PassContext& context, Buffers<SkyImage, Count>& image, const SkyState& wanted, int frames);

    CloudBaker& baker_;
    CloudPass& pass_;
    Buffers<CloudVolume, 2> volume_;
    Buffers<SkyImage, 2> map_;
    Buffers<SkyImage, 3> view_;
    CloudKey lastKey_;
};

}  // namespace storm
