#include "scene/render/renderer.h"

#include "scene/render/bloom_pass.h"
#include "scene/render/light_buffer.h"
#include "scene/render/post_pass.h"
#include "scene/render/sea_pass.h"
#include "scene/render/sky_pass.h"
#include "scene/render/solid_pass.h"
#include "scene/render/spray_pass.h"
#include "scene/render/stroke_pass.h"

namespace storm {

class Renderer::Passes {
public:
    explicit Passes(const Assets& assets)
        : post_(assets.ship),
          solids_(assets),
          strokes_(assets.ship.get()),
          spray_(assets.spray),
          sky_(assets.clouds.get()),
          sea_(assets) {}

    DrawCosts draw(const Frame& frame, const Target& target) {
        painter_.beginFrame(target.timesPasses);
        if (frame.outgoing != nullptr) drawPicture(*frame.outgoing, target, 1);
        drawPicture(frame, target, frame.dissolve);
        return painter_.endFrame();
    }

    Histogram histogram() { return post_.histogram(painter_, {layers(), bloom_.glow()}); }

private:
    [[nodiscard]] Layers layers() const { return {light_.resolved(), sky_.view(), sky_.floor(), hold_}; }

    void drawPicture(const Frame& frame, const Target& target, double opacity) {
        const Grade& grade = frame.preset->grade;
        if (target.crop) {
            // Bloom reaches beyond a tile, so it comes from a small picture of the whole.
            const glm::dvec2 whole = target.crop->pictureSize;
            const glm::ivec2 size = ceil(whole * std::min(1280 / std::max(whole.x, whole.y), 1.0));
            const SceneBlock small = drawScene(frame, {.size = size, .quality = target.quality});
            bloom_.draw(painter_, layers(), small, grade.bloom, target.quality);
        }
        const SceneBlock scene = drawScene(frame, target);
        if (!target.crop) bloom_.draw(painter_, layers(), scene, grade.bloom, target.quality);
        painter_.finish(Pass::Bloom);

        post_.draw(painter_, grade, {layers(), bloom_.glow(), opacity}, target);
        painter_.settle();
        painter_.finish(Pass::Post);
    }

    SceneBlock drawScene(const Frame& frame, const Target& target) {
        const SceneBlock scene = describeScene(frame, target);
        uniforms_.upload(scene);
        drawSurroundings(frame, scene, target);

        // The hold is dark, so only the fog before it shows.
        hold_ = scene.fogColor * (1 - std::exp(-length(scene.eye) * scene.fogDensity));
        light_.begin(target.size, target.quality);
        drawOpaque(frame, scene, target.quality);
        drawBlended(frame, scene, target.quality);
        gl::drawFlat();
        light_.resolve();
        painter_.settle([&] { post_.findEdges(frame, scene, target); });
        return scene;
    }

    /// The pictures that later passes read.
    void drawSurroundings(const Frame& frame, const SceneBlock& scene, const Target& target) {
        sky_.drawMap(painter_, frame, scene, target);
        painter_.finish(Pass::Sky);
        painter_.settle([&] { sea_.prepare(frame, scene, target); });
        painter_.finish(Pass::Sea);
        solids_.drawShadow(painter_, frame, scene, target.quality);
        solids_.drawReflection(painter_, frame, scene, target.quality);
        if (isGlassy(scene)) strokes_.drawRigging(painter_, frame, scene.mirrorProjection);
        gl::drawFlat();
        painter_.finish(Pass::Shadow);
        painter_.settle([&] { spray_.prepare(frame, scene); });
        painter_.finish(Pass::Spray);
        sky_.drawView(painter_, frame, scene, target);
        painter_.finish(Pass::Clouds);
    }

    /// Near to far, so that hidden pixels are never shaded.
    void drawOpaque(const Frame& frame, const SceneBlock& scene, Quality quality) {
        const SeaPass::Surroundings surroundings = {sky_.map(), solids_.mirror(), solids_.shadowMap()};
        const auto drawSolids = [&] {
            solids_.draw(painter_, frame, scene, quality);
            painter_.finish(Pass::Solids);
        };
        const bool isAlongside = length(scene.eye) < 1.2F * shipRadius;
        gl::drawOpaque();
        if (isAlongside) drawSolids();
        sea_.drawFront(painter_, frame, scene, surroundings);
        painter_.finish(Pass::Sea);
        if (!isAlongside) drawSolids();
        glFlush();  // A software driver fills these while it is handed the rest.
        sea_.drawBack(painter_, frame, scene, surroundings);
        painter_.finish(Pass::Sea);
    }

    void drawBlended(const Frame& frame, const SceneBlock& scene, Quality quality) {
        gl::drawBlended();
        strokes_.draw(painter_, frame, scene);
        solids_.drawHalo(painter_, frame, scene);
        painter_.finish(Pass::Lines);
        spray_.drawSpray(painter_, quality);
        painter_.finish(Pass::Spray);
        spray_.drawRain(painter_, frame, scene);
        strokes_.drawReticle(painter_, frame);
        painter_.finish(Pass::Rain);
    }

    Painter painter_;
    Uniforms uniforms_;
    LightBuffer light_;
    BloomPass bloom_;
    PostPass post_;
    SolidPass solids_;
    StrokePass strokes_;
    SprayPass spray_;
    SkyPass sky_;
    SeaPass sea_;
    glm::vec3 hold_ = {};
};

Renderer::Renderer() : passes_(std::make_unique<Passes>(makeAssets())) {}

Renderer::~Renderer() = default;

DrawCosts Renderer::draw(const Frame& frame, const Target& target) {
    gl::drawFlat();
    return passes_->draw(frame, target);
}

Histogram Renderer::histogram() { return passes_->histogram(); }

std::string driverName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool isSoftwareDriver() {
    const std::string name = driverName();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader"},
                               [&](const char* software) { return name.find(software) != std::string::npos; });
}

Quality defaultQuality() { return isSoftwareDriver() ? Quality::Standard : Quality::High; }

}  // namespace storm
