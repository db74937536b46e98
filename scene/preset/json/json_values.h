#pragma once

#include "scene/preset/json/json_text.h"
#include "scene/preset/parameter.h"

// What the readers of a preset and of its animation share.
namespace storm {

/// A number, which may be in quotes.
std::optional<double> numberFrom(const Json& json);
/// A value of the parameter's kind, in range or not.
std::optional<Value> valueFrom(const Json& json, const ParameterInfo& parameter);

/// Gathers all that is wrong with a file, each with its line.
class Faults {
public:
    explicit Faults(const JsonDocument& document) : document_(document) {}
    void add(const std::string& path, const std::string& cause);
    void mustBe(const std::string& path, const Json& found, const std::string& accepted);
    /// The value, if the parameter accepts it.
    std::optional<Value> checked(const std::string& path, const Json& json, const ParameterInfo& parameter);
    /// Throws PresetError if there are any.
    void refuseIfAny() const;

private:
    const JsonDocument& document_;
    std::string listed_;
    int count_ = 0;
};

}  // namespace storm
