#pragma once

#include <stdexcept>

namespace storm {

/// Why a preset was refused, in words for the user, with one fault on each line.
struct PresetError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace storm
