#include "scene/render/renderer.h"

#include "scene/render/post_pass.h"
#include "scene/render/sea_pass.h"
#include "scene/render/sky_pass.h"
#include "scene/render/solid_pass.h"
#include "scene/render/spray_pass.h"
#include "scene/render/stroke_pass.h"

namespace storm {
namespace {

void drawOpaque() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

void drawBlended() {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void drawFlat() {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

}  // namespace

struct Renderer::Passes {
    explicit Passes(const ShipModel& ship) : solids(ship), strokes(ship) {}

    Painter painter;
    Uniforms uniforms;
    LightBuffer light;
    SkyPass sky;
    SolidPass solids;
    SeaPass sea;
    StrokePass strokes;
    SprayPass spray;
    PostPass post;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>(buildShip())) {}

Renderer::~Renderer() = default;

DrawCounts Renderer::draw(const Frame& frame, const Target& target) {
    auto& [painter, uniforms, light, sky, solids, sea, strokes, spray, post] = *passes_;
    const glm::ivec2 size = max(round(glm::dvec2(target.size) * target.scale), 1.0);
    const SceneBlock scene = describeScene(frame, size);
    uniforms.upload(scene);
    uniforms.upload(frame.sea);

    drawFlat();
    sky.prepare(painter, frame, scene, size);
    solids.prepare(painter, frame, scene);

    light.begin(size);
    drawOpaque();
    solids.draw(painter, frame, scene);  // Near to far: hidden pixels are never shaded.
    sea.draw(painter, frame, scene, {sky.map(), solids.mirror(), solids.shadowMap()});
    sky.draw(painter);

    drawBlended();
    strokes.draw(painter, frame);
    spray.draw(painter, frame);
    strokes.drawReticle(painter, frame);

    drawFlat();
    post.draw(painter, frame.preset->grade, light.resolve(), target);
    return painter.takeCounts();
}

std::string driverName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

}  // namespace storm
