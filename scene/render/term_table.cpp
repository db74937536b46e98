#include "scene/render/term_table.h"

#include "scene/render/program.h"

namespace storm {
namespace {

/// As in the shader.
struct Row {
    glm::vec2 k;
    float angle;
    float amplitude;
    glm::vec2 lag;
    float sharpness;
    float wavenumber;
    float slopeFromHere;
    std::array<float, 3> padding;
};

}  // namespace

void share(const Sea& sea, const gl::Buffer& buffer) {
    constexpr double foamLag = 1.1;
    Sea::Terms terms = sea.terms();
    // Too small a term would read as the end of the list.
    terms.removeIf([](const Sea::Term& term) { return term.amplitude < 1e-12; });
    std::ranges::sort(terms, {}, [](const Sea::Term& term) { return dot(term.k, term.k); });

    std::array<Row, Sea::Terms::capacity + 1> rows = {};
    for (std::size_t i = terms.size(); i-- > 0;) {
        const Sea::Term& term = terms[i];
        const glm::vec4 numbers(term.angle, term.amplitude, term.sharpness, length(term.k));
        const float steepness = numbers.y * numbers.w;
        rows[i] = {term.k,
                   numbers.x,
                   numbers.y,
                   {std::cos(term.omega * foamLag), std::sin(term.omega * foamLag)},
                   numbers.z,
                   numbers.w,
                   rows[i + 1].slopeFromHere + steepness * steepness / 2};
    }
    gl::fill(GL_UNIFORM_BUFFER, buffer, rows, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, gl::termsBlock, buffer.name());
}

}  // namespace storm
