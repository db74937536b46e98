#pragma once

#include <vector>

#include "scene/render/gl/gl.h"
#include "scene/render/render_settings.h"

namespace storm {

/// Issues every draw call, and keeps count of what the frame costs.
class DrawStats {
public:
    void beginCounting(bool timesPasses) {
        costs_ = {};
        stamps_.clear();
        if (timesPasses) stamp({});
    }

    /// Books the time since the last pass, if passes are timed.
    void endPass(Pass pass) {
        if (!stamps_.empty()) stamp(pass);
    }

    /// If passes are timed, it waits for the driver.
    DrawCosts endCounting() {
        for (std::size_t i = 1; i < stamps_.size(); ++i)
            costs_.passMilliseconds[stamps_[i].pass] += stamps_[i].milliseconds() - stamps_[i - 1].milliseconds();
        stamps_.clear();
        return costs_;
    }

    /// One triangle over the whole viewport.
    void fillViewport() { drawLoose(1); }

    /// For a shader that makes its triangles from the vertex's number.
    void drawLoose(int triangles, GLenum mode = GL_TRIANGLES) {
        glBindVertexArray(noVertices_.name());
        glDrawArrays(mode, 0, mode == GL_TRIANGLES ? 3 * triangles : triangles + 2);
        count(static_cast<std::size_t>(triangles));
    }

    /// Those from `first` on of the triangles that the array's indices give, from one side or from both.
    void draw(const gl::VertexArray& array, std::size_t triangles, bool isOneSided = false, std::size_t first = 0,
              std::size_t instances = 1) {
        if (triangles * instances == 0) return;
        if (isOneSided) glEnable(GL_CULL_FACE);
        glBindVertexArray(array.name());
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * triangles), GL_UNSIGNED_INT,
                                gl::offsetOf(3 * first * sizeof(std::uint32_t)), static_cast<GLsizei>(instances));
        glDisable(GL_CULL_FACE);
        count(triangles * instances);
    }

private:
    /// The driver's time at the end of a pass.
    struct Stamp {
        std::size_t pass;
        gl::Query query = {};

        [[nodiscard]] double milliseconds() const {
            GLuint64 nanoseconds = 0;
            glGetQueryObjectui64v(query.name(), GL_QUERY_RESULT, &nanoseconds);
            return static_cast<double>(nanoseconds) / 1e6;
        }
    };

    void stamp(Pass pass) {
        stamps_.push_back({static_cast<std::size_t>(pass)});
        glQueryCounter(stamps_.back().query.name(), GL_TIMESTAMP);
        // A software driver takes each part of the screen through all passes in turn, unless it is made to finish each.
        if (isSoftwareDriver()) awaitDriver();
    }

    void count(std::size_t triangles) {
        ++costs_.drawCalls;
        costs_.triangles += triangles;
    }

    gl::VertexArray noVertices_;
    DrawCosts costs_;
    std::vector<Stamp> stamps_;
};

}  // namespace storm
