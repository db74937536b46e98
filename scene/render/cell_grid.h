#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace storm {

/// The viewport in square cells, some of them marked.
class CellGrid {
public:
    /// In pixels.
    static constexpr int cellSide = 8;
    static constexpr int largestSquare = 8 * cellSide;

    /// Its centre and its side, in pixels. Squares are drawn as points, which have no diagonal to be shaded twice.
    using Square = glm::vec3;

    /// Leaves no cell marked.
    void reset(glm::ivec2 viewport);
    /// Both take places from 0 to 1 across the viewport, and mark all within `margin` of them.
    void markBox(glm::vec2 low, glm::vec2 high, glm::vec2 margin = {});
    void markLine(glm::vec2 from, glm::vec2 to, glm::vec2 margin);

    /// Few squares that cover the marked cells, or all the others. They last until the next call.
    std::span<Square> cover(bool marked);
    /// The viewport, rounded up to whole squares.
    [[nodiscard]] glm::ivec2 extent() const { return blocks_ * largestSquare; }

private:
    /// The cells of a largest square, a bit for each, row by row.
    using Block = std::uint64_t;

    void coverPart(Block wanted, glm::ivec2 origin, glm::ivec2 corner, int side);

    glm::vec2 cellsAcross_ = {};
    glm::ivec2 blocks_ = {};
    std::vector<Block> marks_;
    std::vector<Square> squares_;
};

}  // namespace storm
