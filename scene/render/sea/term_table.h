#pragma once

#include "scene/render/gl/program.h"
#include "scene/render/sea/sea_patches.h"

namespace storm {

/// The terms, as `sea/water.glsl` reads them: a row for each spacing of samples, which holds only those that are long
/// enough for it. Their order matters, so they cannot just be sorted and cut off.
class TermTable {
public:
    void fill(const Sea& sea) {
        shortestBreaker_ = std::max(0.8 * sea.deviation(), 0.95);
        const std::size_t width = 2 * (sea.terms().size() + 1);
        texels_.assign(width * cells::TERM_ROWS, glm::vec4(0));
        for (int row = 0; row < cells::TERM_ROWS; ++row)
            fillRow(&texels_[width * static_cast<std::size_t>(row)], sea, cells::spacingOfRow(row));
        glBindTexture(GL_TEXTURE_2D, texture_.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, static_cast<GLsizei>(width), cells::TERM_ROWS, 0, GL_RGBA, GL_FLOAT,
                     texels_.data());
    }

    void bind(gl::Program& program) const {
        program.set("termTable", texture_, nearest_);
        program.set("termColumn", cells::TERM_ROWS / static_cast<double>(texels_.size()));
        program.set("shortestBreaker", shortestBreaker_);
    }

private:
    static void fillRow(glm::vec4* texel, const Sea& sea, float spacing) {
        constexpr double foamLag = 1.1;
        glm::dvec2 lost(0);
        for (std::size_t i = sea.terms().size(); i-- > 0;) {
            const Sea::Term& term = sea.terms()[i];
            const double wavenumber = length(term.k);
            // Too small a term would read as the end of the row.
            if (term.amplitude < 1e-12 || cells::shareKept(static_cast<float>(wavenumber), spacing) <= 0) {
                lost += glm::dvec2(wavenumber * wavenumber, 1) * (term.amplitude * term.amplitude / 2);
                continue;
            }
            *texel++ = {term.k, term.angle, term.amplitude};
            *texel++ = {term.sharpness, term.squeeze, std::cos(term.omega * foamLag), std::sin(term.omega * foamLag)};
        }
        *texel = {lost, 0, 0};
    }

    gl::Texture texture_;
    gl::Sampler nearest_{GL_NEAREST};
    std::vector<glm::vec4> texels_;
    double shortestBreaker_ = 0;
};

}  // namespace storm
