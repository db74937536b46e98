#pragma once

#include <span>
#include <string>
#include <string_view>

namespace storm {

struct ShaderFile {
    std::string_view name;
    std::string_view text;
};
/// All that is under shaders/, which the build embeds.
std::span<const ShaderFile> shaderFiles();

enum class Dialect { Desktop, Web };

/// A shader with the space-separated `macros` defined and each #include expanded once. Its #line directives number the
/// files as `shaderFiles` does.
std::string shaderSource(std::string_view name, std::string_view macros, Dialect dialect = Dialect::Desktop);

/// A compiler's log, with the numbers of files replaced by their names.
std::string withFileNames(const std::string& log);

}  // namespace storm
