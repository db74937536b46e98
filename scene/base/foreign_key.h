#pragma once

#include <string>

namespace storm {

/// A key that another tool put in the file. It is written back as it came.
struct ForeignKey {
    std::string group;
    std::string key;
    std::string json;
    bool operator==(const ForeignKey&) const = default;
};

}  // namespace storm
