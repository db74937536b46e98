#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace storm {

using Json = nlohmann::ordered_json;

struct JsonDocument {  // NOLINT(bugprone-exception-escape): the library's destructor allocates.
    Json root;
    /// The line of each key that could be a parameter, by its folded path, such as "waves.0.kx".
    std::map<std::string, int> lines;
};

/// Reads UTF-8 JSON, which may hold comments. Throws PresetError for bad syntax, deep nesting and repeated keys.
JsonDocument parseJson(const std::string& text);

/// A key without the things that people vary when they type it: letter case, '_', '-' and spaces.
std::string foldKey(std::string_view key);

/// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace storm
