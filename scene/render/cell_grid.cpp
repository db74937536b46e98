#include "scene/render/cell_grid.h"

namespace storm {
namespace {

constexpr int blockSide = CellGrid::largestSquare / CellGrid::cellSide;

/// The bits of a block's cells from `first` up to `end`.
constexpr std::uint64_t bitsOf(glm::ivec2 first, glm::ivec2 end) {
    constexpr std::uint64_t everyRow = 0x0101010101010101U;
    const std::uint64_t row = (1U << end.x) - (1U << first.x);
    return row * (everyRow << blockSide * first.y & everyRow >> blockSide * (blockSide - end.y));
}

}  // namespace

void CellGrid::reset(glm::ivec2 viewport) {
    cellsAcross_ = glm::vec2(viewport) / float{cellSide};
    blocks_ = (viewport + largestSquare - 1) / largestSquare;
    marks_.assign(static_cast<std::size_t>(blocks_.x) * static_cast<std::size_t>(blocks_.y), 0);
}

void CellGrid::markBox(glm::vec2 low, glm::vec2 high, glm::vec2 margin) {
    const glm::ivec2 first = clamp(low - margin, 0.0F, 1.0F) * cellsAcross_;
    const glm::ivec2 end = ceil(clamp(high + margin, 0.0F, 1.0F) * cellsAcross_);
    if (any(lessThanEqual(end, first))) return;
    for (int y = first.y / blockSide; y * blockSide < end.y; ++y) {
        for (int x = first.x / blockSide; x * blockSide < end.x; ++x) {
            const glm::ivec2 origin = glm::ivec2(x, y) * blockSide;
            const int block = y * blocks_.x + x;
            marks_[static_cast<std::size_t>(block)] |= bitsOf(max(first - origin, 0), min(end - origin, blockSide));
        }
    }
}

void CellGrid::markLine(glm::vec2 from, glm::vec2 to, glm::vec2 margin) {
    // A box around each piece, which is at most half a cell long on its shorter axis.
    const glm::vec2 span = abs(to - from) * cellsAcross_;
    const int pieces = 1 + static_cast<int>(std::min({2 * span.x, 2 * span.y, 64.0F}));
    const glm::vec2 stride = (to - from) / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i, from += stride)
        markBox(min(from, from + stride), max(from, from + stride), margin);
}

std::span<CellGrid::Square> CellGrid::cover(bool marked) {
    squares_.clear();
    for (int index = 0; const Block block : marks_) {
        const glm::ivec2 origin = glm::ivec2(index % blocks_.x, index / blocks_.x) * blockSide;
        coverPart(marked ? block : ~block, origin, {}, blockSide);
        ++index;
    }
    return squares_;
}

void CellGrid::coverPart(Block wanted, glm::ivec2 origin, glm::ivec2 corner, int side) {
    const Block part = bitsOf(corner, corner + side);
    if ((wanted & part) == part) {
        squares_.emplace_back((origin + corner) * cellSide + side * cellSide / 2, side * cellSide);
    } else if ((wanted & part) != 0) {
        for (const glm::ivec2 quarter : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}})
            coverPart(wanted, origin, corner + quarter * side / 2, side / 2);
    }
}

}  // namespace storm
