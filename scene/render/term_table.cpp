#include "scene/render/term_table.h"

namespace storm {

void TermTable::fill(const Sea& sea) {
    constexpr double foamLag = 1.1;
    shortestBreaker_ = std::max(0.8 * sea.deviation(), 0.95);
    const std::size_t width = 2 * (sea.terms().size() + 1);
    texels_.assign(width * cells::TERM_ROWS, glm::vec4(0));
    for (int row = 0; row < cells::TERM_ROWS; ++row) {
        glm::vec4* texel = &texels_[width * static_cast<std::size_t>(row)];
        glm::dvec2 lost(0);
        for (std::size_t i = sea.terms().size(); i-- > 0;) {
            const Sea::Term& term = sea.terms()[i];
            const double wavenumber = length(term.k);
            // Too small a term would read as the end of the row.
            if (term.amplitude < 1e-12 ||
                cells::shareKept(static_cast<float>(wavenumber), cells::spacingOfRow(row)) <= 0) {
                lost += glm::dvec2(wavenumber * wavenumber, 1) * (term.amplitude * term.amplitude / 2);
                continue;
            }
            *texel++ = {term.k, term.angle, term.amplitude};
            *texel++ = {term.sharpness, term.squeeze, std::cos(term.omega * foamLag), std::sin(term.omega * foamLag)};
        }
        *texel = {lost, 0, 0};
    }
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, static_cast<GLsizei>(width), cells::TERM_ROWS, 0, GL_RGBA, GL_FLOAT,
                 texels_.data());
}

}  // namespace storm
