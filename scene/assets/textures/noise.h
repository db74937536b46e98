#pragma once

#include <complex>
#include <functional>
#include <glm/glm.hpp>
#include <vector>

namespace storm {

/// A square of values that tiles. Its side is a power of two.
template <class Value>
struct Tile {
    int side = 0;
    std::vector<Value> values;

    /// Fills it from a function of the texel's place, from 0 to 1 each way.
    template <class Function>
    static Tile from(int side, Function function) {
        Tile tile = {side, {}};
        tile.values.reserve(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) tile.values.push_back(function(glm::vec2(x, y) / static_cast<float>(side)));
        }
        return tile;
    }

    [[nodiscard]] const Value& at(glm::ivec2 texel) const {
        const int index = (texel.y & (side - 1)) * side + (texel.x & (side - 1));
        return values[static_cast<std::size_t>(index)];
    }

    /// The bilinear value at a place.
    Value operator()(glm::vec2 place) const {
        // Shifted to be positive, so that truncation rounds down.
        const glm::vec2 scaled = (place + 4.0F) * static_cast<float>(side);
        const glm::ivec2 corner = scaled;
        const glm::vec2 blend = scaled - glm::vec2(corner);
        const auto row = [&](int y) {
            return glm::mix(at(corner + glm::ivec2(0, y)), at(corner + glm::ivec2(1, y)), blend.x);
        };
        return glm::mix(row(0), row(1), blend.y);
    }
};

/// Weighs the wave with this many periods across the tile.
using Spectrum = std::function<std::complex<float>(glm::vec2)>;

/// Sums waves with random phases. The real parts become x and the imaginary parts y, scaled together to a
/// deviation of 1. A variant has the same phases under any spectrum.
Tile<glm::vec2> synthesize(int side, int variant, const Spectrum& spectrum);

/// Two independent fields of fractal noise, whose amplitude falls by a power between two frequencies.
Tile<glm::vec2> fractalNoise(int side, int variant, float falloff, float lowest, float highest);

/// A tiling pattern of cells around scattered points.
class Cells {
public:
    Cells(int side, int variant);
    /// The distances to the nearest point and to the second nearest, in cells.
    glm::vec2 operator()(glm::vec2 place) const;

private:
    Tile<glm::vec2> points_;
};

/// Spreads the values evenly from 0 to 1, so that a threshold of c covers exactly the share c.
void equalize(Tile<float>& tile);

}  // namespace storm
