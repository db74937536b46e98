#include "scene/render/sea/term_table.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <span>

#include "scene/render/sea/sea_patches.h"

namespace storm {
namespace {

/// Writes two texels for each term that is kept. A last texel, whose amplitude is zero, ends the row. It holds the
/// variance of the slope and of the height of the terms that were dropped.
void fillTermRow(std::span<glm::vec4> row, const Sea& sea, float spacing) {
    // Foam trails show where the water was breaking this many seconds ago.
    constexpr double foamLag = 1.1;
    // A smaller term would read as the end of the row.
    constexpr double minAmplitude = 1e-12;

    glm::dvec2 droppedVariance(0);
    std::size_t column = 0;
    for (std::size_t remaining = sea.terms().size(); remaining > 0; --remaining) {
        const Sea::Term& term = sea.terms()[remaining - 1];
        const double wavenumber = length(term.k);
        if (term.amplitude < minAmplitude || cells::lowPassFraction(static_cast<float>(wavenumber), spacing) <= 0) {
            droppedVariance += glm::dvec2(wavenumber * wavenumber, 1) * (term.amplitude * term.amplitude / 2);
            continue;
        }
        row[column] = {term.k, term.angle, term.amplitude};
        row[column + 1] = {term.sharpness, term.squeeze, std::cos(term.omega * foamLag),
                           std::sin(term.omega * foamLag)};
        column += 2;
    }
    row[column] = {droppedVariance, 0, 0};
}

}  // namespace

void TermTable::update(const Sea& sea) {
    shortestBreaker_ = std::max(0.8 * sea.deviation(), 0.95);
    width_ = 2 * (sea.terms().size() + 1);
    texels_.assign(width_ * cells::TERM_ROWS, glm::vec4(0));
    for (int row = 0; row < cells::TERM_ROWS; ++row) {
        const std::size_t first = width_ * static_cast<std::size_t>(row);
        fillTermRow(std::span(texels_).subspan(first, width_), sea, cells::spacingOfRow(row));
    }
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, static_cast<GLsizei>(width_), cells::TERM_ROWS, 0, GL_RGBA, GL_FLOAT,
                 texels_.data());
}

void TermTable::bind(gl::ActiveProgram& program) const {
    program.setTexture("termTable", gl::withSampler(texture_, nearest_));
    program.set("termColumnWidth", 1 / static_cast<double>(width_));
    program.set("shortestBreaker", shortestBreaker_);
}

}  // namespace storm
