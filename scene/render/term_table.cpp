#include "scene/render/term_table.h"

#include <glm/glm.hpp>

namespace storm {

void uploadTerms(const Sea& sea, const gl::Texture& table) {
    constexpr double foamLag = 1.1;
    constexpr std::size_t columns = Sea::Terms::capacity + 1;
    Sea::Terms terms = sea.terms();
    // Too small a term would read as the end of the list.
    terms.removeIf([](const Sea::Term& term) { return term.amplitude < 1e-12; });
    std::ranges::sort(terms, {}, [](const Sea::Term& term) { return dot(term.k, term.k); });

    std::array<std::array<glm::vec4, columns>, 3> rows = {};
    for (std::size_t i = terms.size(); i-- > 0;) {
        const Sea::Term& term = terms[i];
        const double steepness = term.amplitude * length(term.k);
        rows[0][i] = glm::vec4(term.k, term.angle, term.amplitude);
        rows[1][i] = {term.sharpness, length(term.k), std::cos(term.omega * foamLag), std::sin(term.omega * foamLag)};
        rows[2][i].x = rows[2][i + 1].x + static_cast<float>(steepness * steepness / 2);
    }
    gl::configure(table, GL_NEAREST, GL_CLAMP_TO_EDGE, GL_TEXTURE_RECTANGLE);
    glTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA32F, columns, rows.size(), 0, GL_RGBA, GL_FLOAT, rows.data());
}

}  // namespace storm
