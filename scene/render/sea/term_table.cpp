#include "scene/render/sea/term_table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <glm/glm.hpp>
#include <span>

#include "scene/render/sea/sea_patches.h"
#include "scene/sim/breakers.h"
#include "scene/sim/breaking.h"

namespace storm {
namespace {

/// A term as the table holds it.
struct TableTerm {
    double wavenumber;
    double heightVariance;
    /// Whether every row leaves it out.
    bool isNegligible;
    std::array<glm::vec4, 2> texels;
};

double slopeVarianceOf(const TableTerm& term) { return term.wavenumber * term.wavenumber * term.heightVariance; }

/// The terms in the order in which they act on the water, which is from last to first.
std::vector<TableTerm> tableTermsOf(const Sea& sea) {
    // A smaller term would read as the end of the row.
    constexpr double minAmplitude = 1e-12;
    std::vector<TableTerm> terms;
    for (std::size_t index = sea.terms().size(); index-- > 0;) {
        const Sea::Term& term = sea.terms()[index];
        if (term.amplitude < minAmplitude) continue;
        const double lag = term.omega * breaking::FOAM_LAG;
        terms.push_back({length(term.k),
                         term.amplitude * term.amplitude / 2,
                         false,
                         {glm::vec4(term.k, term.angle, term.amplitude),
                          glm::vec4(term.sharpness, term.squeeze, std::cos(lag), std::sin(lag))}});
    }
    return terms;
}

/// Of the sideways motion that longer terms cause, the fraction that comes before this term. They are weighed by their
/// variance, which makes it the least-squares estimate. See `sea/short_waves.glsl`.
double latenessOf(std::span<const TableTerm> terms, std::size_t index) {
    double before = 0;
    double all = 1e-12;
    for (std::size_t other = 0; other < terms.size(); ++other) {
        // A term counts more the longer it is, so that nothing jumps when a keyed one passes another.
        const double ratio = terms[other].wavenumber / std::max(terms[index].wavenumber, 1e-12);
        const double sway = terms[other].texels[1].y / std::max(terms[other].wavenumber, 1e-12);
        const double weight = std::clamp(2 - 2 * ratio, 0.0, 1.0) * sway * sway;
        all += weight;
        if (other < index) before += weight;
    }
    return before / all;
}

std::vector<TableTerm> shortestFirst(std::span<const TableTerm> terms) {
    std::vector<TableTerm> sorted(terms.begin(), terms.end());
    for (std::size_t index = 0; index < terms.size(); ++index)
        sorted[index].texels[1].y += std::round(cells::LATENESS_STEPS * static_cast<float>(latenessOf(terms, index)));
    // In a light wind, most of the dial's short terms are far too low to show, and a pixel need not add them.
    constexpr double negligibleVarianceFraction = 1e-4;
    double total = 0;
    for (const TableTerm& term : terms) total += slopeVarianceOf(term);
    for (TableTerm& term : sorted) term.isNegligible = slopeVarianceOf(term) < negligibleVarianceFraction * total;
    std::ranges::stable_sort(sorted, std::greater(), &TableTerm::wavenumber);
    return sorted;
}

/// `row` is all zeros before.
void fillTermRow(std::span<glm::vec4> row, std::span<const TableTerm> terms, float spacing) {
    glm::dvec2 droppedVariances(0);
    std::size_t column = 1;
    for (const TableTerm& term : terms) {
        if (term.isNegligible || cells::lowPassFraction(static_cast<float>(term.wavenumber), spacing) <= 0) {
            droppedVariances += glm::dvec2(slopeVarianceOf(term), term.heightVariance);
            continue;
        }
        std::ranges::copy(term.texels, &row[column]);
        column += 2;
    }
    row[0] = {droppedVariances, 0, 0};
}

}  // namespace

void TermTable::update(const Sea& sea) {
    shortestBreaker_ = shortestBreakerOf(sea);
    const std::vector<TableTerm> terms = tableTermsOf(sea);
    // The shaders read one term even from an empty row, and then the one after it.
    width_ = 2 * terms.size() + 5;
    texels_.clear();
    for (const std::vector<TableTerm>& order : {terms, shortestFirst(terms)}) {
        for (int row = 0; row < cells::TERM_ROWS; ++row) {
            texels_.resize(texels_.size() + width_, glm::vec4(0));
            fillTermRow(std::span(texels_).last(width_), order, cells::spacingOfRow(row));
        }
    }
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, static_cast<GLsizei>(width_), 2 * cells::TERM_ROWS, 0, GL_RGBA, GL_FLOAT,
                 texels_.data());
}

void TermTable::bind(gl::ActiveProgram& program) const {
    program.setTexture("termTable", gl::withSampler(texture_, nearest_));
    program.set("termColumnWidth", 1 / static_cast<double>(width_));
    program.set("shortestBreaker", shortestBreaker_);
}

}  // namespace storm
