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
/// which every frame draws a part. They swap when that is done. The camera's image is reprojected, so the clouds move
/// smoothly in between. Nothing is ever blended with an older image, so nothing can ghost. When the front buffer is too
/// far from the frame, as after an edit, a cut, a seek or in a flash, it is drawn again at once.
class LiveSky {
public:
    LiveSky(CloudBaker& baker, CloudPass& pass) : baker_(baker), pass_(pass) {}

    /// Call these in turn, once for each frame.
    void prepare(const PassContext& context);
    SkyTextures draw(const PassContext& context);

private:
    template <class Buffer>
    struct DoubleBuffer {
        Buffer& front() { return buffers[frontIndex]; }
        Buffer& back() { return buffers[1 - frontIndex]; }
        void swap() {
            frontIndex = 1 - frontIndex;
            isFilling = false;
        }

        std::array<Buffer, 2> buffers;
        std::size_t frontIndex = 0;
        bool isFilling = false;
        /// For an image: the cloud volume has changed since it was begun.
        bool isStale = false;
    };

    void updateVolume(const PassContext& context);
    /// `frames` is how many the back buffer is spread over.
    void updateImage(const PassContext& context, DoubleBuffer<SkyImage>& image, const SkyState& wanted, int frames);

    CloudBaker& baker_;
    CloudPass& pass_;
    DoubleBuffer<CloudVolume> volume_;
    DoubleBuffer<SkyImage> map_;
    DoubleBuffer<SkyImage> view_;
    CloudKey lastKey_;
};

}  // namespace storm
