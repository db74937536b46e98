#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace storm {

/// A message of Open Sound Control 1.0. Every kind of number, and true and false, arrives as a double.
struct OscMessage {
    using Argument = std::variant<double, int, std::string>;

    std::string address;
    /// An int is only for sending.
    std::vector<Argument> arguments;

    bool operator==(const OscMessage&) const = default;
};

struct OscError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The messages in a packet, which may be a bundle. Time tags are ignored. Throws OscError.
std::vector<OscMessage> decodeOsc(std::string_view packet);
/// A double is sent as a 32-bit float, which every receiver understands.
std::string encodeOsc(const OscMessage& message);

}  // namespace storm
