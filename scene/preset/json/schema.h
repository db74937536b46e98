#pragma once

#include <string>

// Descriptions of the preset format, made from the declarations of its parameters.
namespace storm {

std::string jsonSchema();
std::string markdownTable();

}  // namespace storm
