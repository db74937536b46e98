// What the page calls. It has the browser's events, and this has the scene.
#include <emscripten.h>
#include <emscripten/html5_webgl.h>

#include <utility>

#include "scene/audio/live_mixer.h"
#include "scene/model/gltf_reader.h"
#include "scene/play/playback.h"
#include "scene/play/quality_ladder.h"
#include "scene/preset/json/preset_json.h"
#include "scene/render/gl/driver.h"
#include "scene/render/renderer.h"

using namespace storm;

namespace {

struct Player {
    explicit Player(const Preset& opened) : preset(opened), playback(opened) {}

    Preset preset;
    Playback playback;
    LiveMixer mixer;
    std::optional<Renderer> renderer;
    QualityLadder ladder;
    bool isSoftware = false;
    int maxSamples = 1;
    bool hasSought = false;

    /// The real seconds since a frame was last timed.
    double sinceTimed = 0;
    Projectiles heard;
    /// Of the picture that was last drawn.
    double aspect = 1;
    /// In half heights of that picture.
    std::optional<glm::dvec2> pointer;
};

std::optional<Player> player;
/// The page fills these in before it opens the preset.
std::vector<std::uint8_t> modelFile;
std::shared_ptr<Model> model;
std::string lastFailure;
std::string lastDevice;

/// Where the keys begin to aim: at the water in front of the ship.
constexpr glm::dvec2 firstAim = {0, -0.6};

/// A lens is given by its height, so an upright phone would lose the ends of the ship. Only the picture is widened:
/// strikes and cues are placed by the preset's lens, and must stay where they are.
double wideningOf(const Viewpoint& view) {
    const double widestLens = std::tan(glm::radians(120.0) / 2);
    return std::max(std::min(1 / player->aspect, widestLens / view.tanHalfFov), 1.0);
}

Frame widened(Frame frame) {
    frame.view.tanHalfFov *= wideningOf(frame.view);
    return frame;
}

/// Playback aims through the lens as it was before widening.
void passPointerOn() {
    Playback& playback = player->playback;
    const double widening = wideningOf(playback.frame().view);
    playback.setPointer(player->pointer ? std::optional(*player->pointer * widening) : std::nullopt);
}

QualitySettings withinLimits(QualitySettings quality) {
    quality.multisamples = std::min(quality.multisamples, player->maxSamples);
    return quality;
}

/// WebGL has no timer in its core, and the rate of frames tells nothing in a browser that is throttled. So now and then
/// a frame is timed by waiting for it, before and after.
void drawMoving(const Frame& frame, glm::ivec2 size, History history) {
    const double secondsBetweenTimings = player->ladder.isSettled() ? 0.3 : 0.05;
    const RenderSettings settings = {
        .size = size, .quality = withinLimits(settingsFor(player->ladder.rung())), .history = history};
    if (player->sinceTimed < secondsBetweenTimings || frame.outgoing != nullptr || history != History::Continues)
        return player->renderer->draw(frame, settings, 0);
    awaitCanvas();
    const double began = emscripten_get_now();
    player->renderer->draw(frame, settings, 0);
    awaitCanvas();
    player->ladder.observe({(emscripten_get_now() - began) / 1000, std::exchange(player->sinceTimed, 0)});
}

/// As an export would draw it.
void drawStill(const Frame& frame, glm::ivec2 size) {
    player->renderer->draw(frame, {size, withinLimits(settingsFor(player->ladder.rung().quality))}, 0);
}

/// Returns why it failed, or an empty text.
template <class Job>
const char* attempt(Job job) {
    try {
        job();
        return "";
    } catch (const std::exception& error) {
        return (lastFailure = error.what()).c_str();
    }
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE std::uint8_t* roomForModel(std::size_t bytes) {
    modelFile.resize(bytes);
    return modelFile.data();
}
EMSCRIPTEN_KEEPALIVE const char* readModel() {
    return attempt([] { model = std::make_shared<Model>(readGltf(std::exchange(modelFile, {}))); });
}
EMSCRIPTEN_KEEPALIVE std::size_t imageCount() { return model->images.size(); }
EMSCRIPTEN_KEEPALIVE int maxImageSide() { return model->maxImageSide(); }
EMSCRIPTEN_KEEPALIVE const std::uint8_t* imageFile(std::size_t image) { return model->images[image].encoded.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t imageFileSize(std::size_t image) { return model->images[image].encoded.size(); }
EMSCRIPTEN_KEEPALIVE void* roomForPixels(std::size_t image, std::size_t width, std::size_t height) {
    model->images[image].size = {width, height};
    model->images[image].pixels.resize(width * height);
    return model->images[image].pixels.data();
}

/// `view` is the JSON of the view that the page was exported with, or empty.
EMSCRIPTEN_KEEPALIVE const char* openPreset(const char* json, double time, const char* view) {
    constexpr double repeatFadeSeconds = 2;
    return attempt([&] {
        Preset preset = readPreset(json);
        preset.modelLink.loaded = model;
        Playback& playback = player.emplace(preset).playback;
        playback.setEnding(repeatFadeSeconds);
        playback.seek(time);
        if (*view != '\0') playback.rig().lookFrom(readCamera(view));
    });
}

/// The time to show while a page waits to play from `start`. An animation may open on black.
EMSCRIPTEN_KEEPALIVE double stillTime(double start) { return posterTime(player->preset, start); }
EMSCRIPTEN_KEEPALIVE double latestTime() { return Clock::maxTime; }
EMSCRIPTEN_KEEPALIVE bool isAnimated() { return player->playback.range().hasEnd(); }

/// Also after a context has been lost and given back.
EMSCRIPTEN_KEEPALIVE const char* startDrawing() {
    return attempt([] {
        emscripten_webgl_destroy_context(emscripten_webgl_get_current_context());
        EmscriptenWebGLContextAttributes wanted;
        emscripten_webgl_init_context_attributes(&wanted);
        wanted.majorVersion = 2;
        wanted.alpha = wanted.depth = wanted.antialias = false;
        wanted.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
        const auto context = emscripten_webgl_create_context("#scene", &wanted);
        if (context == 0) throw std::runtime_error("this browser does not offer WebGL 2");
        emscripten_webgl_make_context_current(context);
        emscripten_webgl_enable_extension(context, "WEBGL_debug_renderer_info");
        emscripten_webgl_enable_extension(context, "KHR_parallel_shader_compile");
        if (!emscripten_webgl_enable_extension(context, "EXT_color_buffer_float") &&
            !emscripten_webgl_enable_extension(context, "EXT_color_buffer_half_float"))
            throw std::runtime_error("this browser's WebGL 2 cannot draw in half floats");
        player->isSoftware = isSoftwareDriver();
        player->maxSamples = maxHalfFloatSamples();
        player->renderer.emplace();
    });
}

/// While the context is lost, since a new one would not know what this frees.
EMSCRIPTEN_KEEPALIVE void stopDrawing() { player->renderer.reset(); }

/// What the page keeps for the next visit: the name of the device, and how slow it is, or 0 until that is known.
EMSCRIPTEN_KEEPALIVE const char* deviceName() { return (lastDevice = driverName()).c_str(); }
EMSCRIPTEN_KEEPALIVE double slowness() { return player->ladder.slowness().value_or(0); }
EMSCRIPTEN_KEEPALIVE void recallSlowness(double slowness) { player->ladder = QualityLadder(slowness); }

/// The fraction of a canvas of that many pixels to draw each way. A `quality` below 0 and a `scale` of 0 leave the
/// choice to the ladder.
EMSCRIPTEN_KEEPALIVE double chooseScale(double pixels, int quality, double scale) {
    player->ladder.setConditions({.pixels = pixels,
                                  .isSoftware = player->isSoftware,
                                  .quality = quality < 0 ? std::nullopt : std::optional(static_cast<Quality>(quality)),
                                  .scale = scale > 0 ? std::optional(scale) : std::nullopt});
    const bool isFullSize = !player->playback.isMoving() && scale == 0 && !player->ladder.hasRetreated();
    return isFullSize ? 1 : player->ladder.rung().scale;
}

EMSCRIPTEN_KEEPALIVE const char* drawFrame(double elapsed, int width, int height) {
    return attempt([&] {
        player->aspect = static_cast<double>(width) / height;
        passPointerOn();
        Frame frame = widened(player->playback.advance(elapsed));
        std::optional<Frame> outgoing;
        if (frame.outgoing != nullptr) frame.outgoing = &outgoing.emplace(widened(*frame.outgoing));
        for (const OneShot& oneShot : oneShotsBetween(std::exchange(player->heard, frame.projectiles), frame))
            player->mixer.playOneShot(oneShot);
        player->sinceTimed += std::min(elapsed, 0.5);
        if (player->playback.isMoving()) {
            drawMoving(frame, {width, height},
                       std::exchange(player->hasSought, false) ? History::AfterEdit : History::Continues);
        } else {
            drawStill(frame, {width, height});
        }
    });
}

/// After a frame has failed. Returns whether there is a cheaper way to try.
EMSCRIPTEN_KEEPALIVE bool retreat() { return player->ladder.retreat(); }

/// 800 pairs of samples, which will be heard `later` seconds from now.
EMSCRIPTEN_KEEPALIVE const Stereo* nextSound(double later, bool isAudible) {
    LiveMixer::PlaybackState state = playbackStateOf(player->playback);
    state.isAudible = state.isAudible && isAudible;
    return player->mixer.mix(state, later).data();
}

// Places and moves are in half heights of the picture, with y up.
EMSCRIPTEN_KEEPALIVE void orbit(double x, double y) { player->playback.rig().orbit(70 * x, -70 * y); }
EMSCRIPTEN_KEEPALIVE void pan(double x, double y) {
    player->playback.rig().pan({x, y}, widened(player->playback.frame()).view);
}
EMSCRIPTEN_KEEPALIVE void zoom(double factor) { player->playback.rig().zoom(factor); }
EMSCRIPTEN_KEEPALIVE bool looksFromAboard() { return isAboard(player->playback.rig().camera().view); }
/// Below 0, it goes back to the preset's view.
EMSCRIPTEN_KEEPALIVE void setView(int view) {
    if (view < 0) {
        player->playback.rig().reset();
    } else {
        player->playback.rig().setView(static_cast<CameraView>(view));
    }
}
EMSCRIPTEN_KEEPALIVE void toggleCircling() { player->playback.rig().setCircling(!player->playback.rig().isCircling()); }

EMSCRIPTEN_KEEPALIVE void point(double x, double y, bool isShown) {
    player->pointer = isShown ? std::optional(glm::dvec2(x, y)) : std::nullopt;
}
EMSCRIPTEN_KEEPALIVE void movePointer(double x, double y) {
    const glm::dvec2 corner = {player->aspect, 1};
    player->pointer = clamp(player->pointer.value_or(firstAim) + glm::dvec2(x, y), -corner, corner);
}
/// Returns whether there is a score to show.
EMSCRIPTEN_KEEPALIVE bool shoot() {
    player->pointer = player->pointer.value_or(firstAim);
    passPointerOn();
    player->playback.shoot();
    return player->playback.hasShot() && !player->playback.isPaused();
}
EMSCRIPTEN_KEEPALIVE int hitCount() { return player->playback.frame().projectiles.hits; }
EMSCRIPTEN_KEEPALIVE void fire(int event) { player->playback.fire(static_cast<Cue::Kind>(event)); }

EMSCRIPTEN_KEEPALIVE void seek(double time) {
    player->playback.seek(time);
    player->hasSought = true;
}
EMSCRIPTEN_KEEPALIVE bool isMoving() { return player->playback.isMoving(); }
EMSCRIPTEN_KEEPALIVE void setPaused(bool paused) { player->playback.setPaused(paused); }
EMSCRIPTEN_KEEPALIVE void setBlackedOut(bool black) { player->playback.setBlackedOut(black); }
EMSCRIPTEN_KEEPALIVE void setReducedMotion(bool reduced) { player->playback.setReducedMotion(reduced); }
}
