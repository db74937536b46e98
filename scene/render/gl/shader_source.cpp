#include "scene/render/gl/shader_source.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>
#include <stdexcept>

namespace storm {
namespace {

/// Adreno's drivers keep the members of a struct in 16 bits, whatever the default precision is, unless each has its
/// own.
std::string withPreciseStructs(const std::string& source) {
    std::istringstream lines(source);
    std::string result;
    bool isInStruct = false;
    for (std::string line; std::getline(lines, line);) {
        isInStruct = line.starts_with("struct ") || (isInStruct && !line.starts_with("}"));
        const bool isNumber =
            line.starts_with("    float ") || line.starts_with("    vec") || line.starts_with("    mat");
        result.append(isInStruct && isNumber ? "highp" : "").append(line).append("\n");
    }
    return result;
}

void expand(std::string_view name, std::set<std::string>& included, std::string& source) {
    const auto file = std::ranges::find(shaderFiles(), name, &ShaderFile::name);
    if (file == shaderFiles().end()) throw std::logic_error("there is no shader " + std::string(name));
    if (!included.emplace(name).second) return;

    const auto resumeAt = [&](int line) {
        source += "#line " + std::to_string(line) + " " + std::to_string(file - shaderFiles().begin() + 1) + "\n";
    };
    resumeAt(1);
    std::istringstream lines{std::string(file->text)};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (line.starts_with("#include")) {
            const std::size_t start = line.find('"') + 1;
            expand(line.substr(start, line.rfind('"') - start), included, source);
            resumeAt(number + 1);
        } else {
            // GLSL 3.30 allows only ASCII, even in a comment.
            source += line.substr(0, line.find("//")) + "\n";
        }
    }
}

}  // namespace

std::string shaderSource(std::string_view name, std::string_view macros, Dialect dialect) {
    std::string source = dialect == Dialect::Web ? "#version 300 es\n" : "#version 330 core\n";
    for (const char* type : {"float", "int", "sampler2D", "sampler3D", "sampler2DArray", "sampler2DShadow"}) {
        if (dialect == Dialect::Web) source += "precision highp " + std::string(type) + ";\n";
    }
    std::istringstream words{std::string(macros)};
    for (std::string macro; words >> macro;) source += "#define " + macro + "\n";
    std::set<std::string> included;
    expand(name, included, source);
    return dialect == Dialect::Web ? withPreciseStructs(source) : source;
}

std::string withFileNames(const std::string& log) {
    std::istringstream lines(log);
    std::string named;
    // Every driver begins with the file's number, some after "ERROR: ".
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("ERROR: ")) line.erase(0, line.find(' ') + 1);
        char* rest = nullptr;
        // They count from 1, since Mesa gives 0 where it has lost track.
        const std::size_t file = std::strtoul(line.c_str(), &rest, 10) - 1;
        const bool isNumbered = rest != line.c_str() && file < shaderFiles().size();
        named.append("\n").append(isNumbered ? std::string(shaderFiles()[file].name) + rest : line);
    }
    return named;
}

}  // namespace storm
