#include "ui/view/render_thread.h"

#include "scene/render/gl/driver.h"
#include "ui/view/pacer.h"

namespace storm {
namespace {

RenderSettings settingsOf(const RenderThread::Request& request) {
    const bool isStill = request.history == History::None;
    return {.size = {request.size.width(), request.size.height()},
            .quality = isStill ? settingsFor(request.rung.quality) : settingsFor(request.rung),
            .history = request.history};
}

}  // namespace

RenderThread::RenderThread(QOpenGLContext& shared) : surface_(shared.screen()), isSoftware_(isSoftwareDriver()) {
    surface_.setFormat(shared.format());
    surface_.create();
    context_.setFormat(shared.format());
    context_.setScreen(shared.screen());
    context_.setShareContext(&shared);
    // Qt would sooner drop the sharing than fail.
    isShared_ = !isSoftware_ && context_.create() && QOpenGLContext::areSharing(&context_, &shared);
    context_.moveToThread(&thread_);
    thread_.start();
}

RenderThread::~RenderThread() {
    QMetaObject::invokeMethod(&context_, [this] {
        if (tools_ && isShared_) {
            for (GLsync fence : {drawn_, taken_, read_}) context_.extraFunctions()->glDeleteSync(fence);
        }
        tools_.reset();
        separateContext_.reset();
        context_.doneCurrent();
        context_.moveToThread(thread());
        thread_.quit();
    });
    thread_.wait();
}

void RenderThread::draw(const Frame& frame, const Request& request) {
    const auto keep = [this](std::size_t place, const Frame& original) {
        presets_[place] = *original.preset;
        frames_[place] = original;
        frames_[place].preset = &presets_[place];
        vessels_[place] = *original.vessel;
        frames_[place].vessel = &vessels_[place];
    };
    keep(0, frame);
    if (frame.outgoing != nullptr) {
        keep(1, *frame.outgoing);
        frames_[0].outgoing = &frames_[1];
    }
    request_ = request;
    refinement_.reset();
    resume();
}

void RenderThread::resume() {
    busy_ = true;
    QMetaObject::invokeMethod(&context_, [this, read = std::exchange(read_, nullptr)] { run(read); });
}

std::optional<RenderThread::Picture> RenderThread::takePicture() {
    // The thread deletes the older fence, since it has a context that is current.
    if (picture_) std::swap(taken_, drawn_);
    return std::exchange(picture_, std::nullopt);
}

void RenderThread::readPicture(const std::function<void()>& read) {
    if (isSoftware_) return read();
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
    if (taken_ != nullptr) gl.glWaitSync(taken_, 0, GL_TIMEOUT_IGNORED);
    read();
    gl.glDeleteSync(std::exchange(read_, gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
    gl.glFlush();
}

void RenderThread::makeTools() {
    if (isSoftware_) {
        separateContext_.emplace(HeadlessContext::Separate());
    } else if (!isShared_ || !context_.makeCurrent(&surface_)) {
        throw std::runtime_error("the driver gives no second OpenGL context that shares pictures with the window");
    }
    tools_ = std::make_unique<Tools>();
}

void RenderThread::run(GLsync read) {
    const auto finishWith = [this](const auto& announce) {
        QMetaObject::invokeMethod(this, [this, announce] {
            busy_ = false;
            announce();
        });
    };
    try {
        if (!tools_) makeTools();
        const std::optional<Picture> picture = isSoftware_ ? work() : workBetweenFences(read);
        finishWith([this, picture] {
            picture_ = picture;
            emit finished();
        });
    } catch (const DriverLost&) {
        finishWith([this] { emit lost(); });
    } catch (const std::exception& error) {
        refinement_.reset();
        finishWith([this, reason = QString(error.what())] { emit failed(reason); });
    }
}

std::optional<RenderThread::Picture> RenderThread::workBetweenFences(GLsync read) {
    QOpenGLExtraFunctions& gl = *context_.extraFunctions();
    if (read != nullptr) gl.glWaitSync(read, 0, GL_TIMEOUT_IGNORED);
    gl.glDeleteSync(read);
    std::optional<Picture> picture = work();
    gl.glDeleteSync(std::exchange(drawn_, gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
    gl.glFlush();
    return picture;
}

std::optional<RenderThread::Picture> RenderThread::work() {
    QElapsedTimer sinceStart;
    sinceStart.start();
    Renderer& renderer = tools_->renderer;
    const RenderSettings settings = settingsOf(request_);
    const Grade& grade = frames_[0].preset->grade;
    Offscreen& canvas = tools_->canvases[isSoftware_ ? 0 : tools_->drawn % 2];
    const bool isStill = request_.history == History::None;
    const bool runsAhead = !isStill && !isSoftware_;

    if (!refinement_) renderer.beginCounting(request_.timesPasses);
    if (runsAhead) tools_->timer.beginFrame();
    if (isStill) {
        // About as long as an edit may have to wait.
        constexpr double stepSeconds = 0.02;
        if (!refinement_) refinement_.emplace(settings, stepSeconds);
        if (!refinement_->step(renderer, frames_[0])) return std::nullopt;
        renderer.renderBloom(grade);
        renderer.postProcess(grade, settings, canvas.framebuffer(settings.size));
    } else {
        renderer.draw(frames_[0], settings, canvas.framebuffer(settings.size));
    }

    Picture picture = {.request = request_, .view = frames_[0].view, .costs = renderer.endCounting()};
    if (isSoftware_) {
        std::vector<std::uint8_t>& pixels = tools_->pixels[tools_->drawn % 2];
        pixels.resize(std::size_t{4} * static_cast<std::size_t>(settings.size.x) *
                      static_cast<std::size_t>(settings.size.y));
        canvas.read(pixels);
        picture.pixels = pixels;
    } else {
        picture.texture = canvas.texture();
    }
    if (runsAhead) {
        picture.seconds = tools_->timer.endFrame();
        picture.isUsual = std::exchange(tools_->wasUsual, request_.isUsual);
    } else {
        awaitDriver();
        picture.seconds = secondsOf(sinceStart);
        picture.isUsual = request_.isUsual;
    }
    // It waits for the driver, so it is not timed.
    if (request_.wantsHistogram) picture.histogram = renderer.histogram(grade);
    ++tools_->drawn;
    return picture;
}

}  // namespace storm
