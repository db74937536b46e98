#include "ui/view/render_thread.h"

#include "scene/render/gl/driver.h"
#include "ui/view/pacer.h"

namespace storm {
namespace {

RenderSettings targetOf(const RenderThread::Request& request) {
    RenderSettings target = {{request.size.width(), request.size.height()}, settingsFor(request.quality)};
    if (request.isDraft) target.quality = draftOf(target.quality);
    constexpr int pixelsInBand = 60'000;
    // A multiple of 4, so that pixels pair up for their derivatives as they do in a whole picture.
    if (request.isGradual && isSoftwareDriver()) target.bandRows = 4 * std::max(pixelsInBand / target.size.x / 4, 4);
    return target;
}

}  // namespace

RenderThread::RenderThread(QOpenGLContext& shared) : surface_(shared.screen()) {
    surface_.setFormat(shared.format());
    surface_.create();
    context_.setFormat(shared.format());
    context_.setScreen(shared.screen());
    context_.setShareContext(&shared);
    // Qt would sooner drop the sharing than fail.
    isShared_ = context_.create() && QOpenGLContext::areSharing(&context_, &shared);
    context_.moveToThread(&thread_);
    thread_.start();
}

RenderThread::~RenderThread() {
    QMetaObject::invokeMethod(&context_, [this] {
        tools_.reset();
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
        frames_[place].vessel = &vessel_;
    };
    vessel_ = *frame.vessel;
    keep(0, frame);
    if (frame.outgoing != nullptr) {
        keep(1, *frame.outgoing);
        frames_[0].outgoing = &frames_[1];
    }
    request_ = request;
    step_ = 0;
    resume();
}

void RenderThread::resume() {
    busy_ = true;
    QMetaObject::invokeMethod(&context_, [this, read = std::exchange(read_, nullptr)] {
        try {
            QMetaObject::invokeMethod(this, [this, picture = work(read)] {
                picture_ = picture;
                busy_ = false;
                emit finished();
            });
        } catch (const std::exception& error) {
            step_ = target_.steps();
            QMetaObject::invokeMethod(this, [this, reason = QString(error.what())] {
                busy_ = false;
                emit failed(reason);
            });
        }
    });
}

void RenderThread::noteRead() {
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
    gl.glDeleteSync(std::exchange(read_, gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
    gl.glFlush();
}

void RenderThread::makeTools() {
    if (!isShared_ || !context_.makeCurrent(&surface_))
        throw std::runtime_error("the driver gives no second OpenGL context that shares pictures with the window");
    tools_ = std::make_unique<Tools>();
}

std::optional<RenderThread::Picture> RenderThread::work(GLsync read) {
    if (!tools_) makeTools();
    if (read != nullptr) {
        context_.extraFunctions()->glWaitSync(read, 0, GL_TIMEOUT_IGNORED);
        context_.extraFunctions()->glDeleteSync(read);
    }
    QElapsedTimer timer;
    timer.start();
    Renderer& renderer = tools_->renderer;
    const Grade& grade = frames_[0].preset->grade;
    Offscreen& canvas = tools_->canvases[tools_->drawn % 2];
    if (step_ == 0) {
        target_ = targetOf(request_);
        renderer.beginCounting(request_.timesPasses);
    }

    if (request_.isGradual) {
        renderer.renderStep(frames_[0], target_, step_++);
        if (step_ % target_.bands() != 0) {
            awaitDriver();
            return std::nullopt;
        }
        renderer.renderBloom(grade);
        renderer.postProcess(grade, target_, canvas.framebuffer(target_.size));
    } else {
        renderer.draw(frames_[0], target_, canvas.framebuffer(target_.size));
        step_ = target_.steps();
    }
    Picture picture = {canvas.texture(), request_.size, request_.quality, 0, renderer.endCounting()};
    if (request_.wantsHistogram) picture.histogram = renderer.histogram(grade);
    awaitDriver();
    ++tools_->drawn;
    picture.seconds = secondsOf(timer);
    return picture;
}

}  // namespace storm
