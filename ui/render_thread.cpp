#include "ui/render_thread.h"

#include <QElapsedTimer>

namespace storm {

RenderThread::RenderThread(QOpenGLContext& shared) : surface_(shared.screen()) {
    surface_.setFormat(shared.format());
    surface_.create();
    context_.setFormat(shared.format());
    context_.setScreen(shared.screen());
    context_.setShareContext(&shared);
    context_.create();
    context_.moveToThread(&thread_);
    thread_.start();
}

RenderThread::~RenderThread() {
    inThread([this] {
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
    };
    keep(0, frame);
    if (frame.outgoing != nullptr) {
        keep(1, *frame.outgoing);
        frames_[0].outgoing = &frames_[1];
    }
    request_ = request;
    busy_ = true;
    inThread([this] {
        try {
            work();
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(this, [this, reason = QString(error.what())] {
                busy_ = false;
                emit failed(reason);
            });
        }
    });
}

void RenderThread::work() {
    if (!tools_) {
        if (!context_.makeCurrent(&surface_)) throw std::runtime_error("the driver gives no second OpenGL context");
        tools_ = std::make_unique<Tools>();
    }
    QElapsedTimer timer;
    timer.start();
    Offscreen& canvas = tools_->canvases[tools_->drawn % 2];
    Target target = canvas.target({request_.size.width(), request_.size.height()}, request_.quality);
    target.isDraft = request_.isDraft;
    target.timesPasses = request_.timesPasses;

    Picture picture = {canvas.texture(), request_.size};
    picture.costs = tools_->renderer.draw(frames_[0], target);
    if (request_.wantsHistogram) picture.histogram = tools_->renderer.histogram();
    Offscreen::wait();
    ++tools_->drawn;
    picture.seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    QMetaObject::invokeMethod(this, [this, picture] {
        picture_ = picture;
        busy_ = false;
        emit finished();
    });
}

void RenderThread::inThread(const std::function<void()>& job) { QMetaObject::invokeMethod(&context_, job); }

}  // namespace storm
