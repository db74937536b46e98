#include "scene/play/osc.h"

#include "scene/preset/json/json_values.h"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <utility>

namespace storm {
namespace {

/// Takes big-endian fields from the front of a packet.
class OscReader {
public:
    explicit OscReader(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool isAtEnd() const { return rest_.empty(); }

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size()) throw OscError("the packet is cut short");
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    template <class Word>
    Word word() {
        Word value = 0;
        for (const char byte : bytes(sizeof(Word))) value = value << 8U | static_cast<unsigned char>(byte);
        return value;
    }

    std::string_view text() {
        const std::size_t length = std::min(rest_.find('\0'), rest_.size());
        return bytes(length / 4 * 4 + 4).substr(0, length);
    }

private:
    std::string_view rest_;
};

/// The shortest decimal that gives this float, so that 0.9 does not arrive as 0.899999976.
double asTyped(float number) {
    std::array<char, 32> text = {};
    return numberFrom(std::string(text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr))
        .value_or(number);
}

OscMessage::Argument readArgument(OscReader& reader, char type) {
    switch (type) {
        case 'i':
            return static_cast<double>(static_cast<std::int32_t>(reader.word<std::uint32_t>()));
        case 'h':
            return static_cast<double>(static_cast<std::int64_t>(reader.word<std::uint64_t>()));
        case 'f':
            return asTyped(std::bit_cast<float>(reader.word<std::uint32_t>()));
        case 'd':
            return std::bit_cast<double>(reader.word<std::uint64_t>());
        case 'T':
            return 1.0;
        case 'F':
            return 0.0;
        case 's':
        case 'S':
            return std::string(reader.text());
        default:
            throw OscError("an argument must be a number, a string, true or false");
    }
}

void readPacket(std::vector<OscMessage>& messages, std::string_view packet, int depth) {  // NOLINT(misc-no-recursion)
    constexpr int maxDepth = 8;
    if (!packet.starts_with('/') && !packet.starts_with("#bundle")) throw OscError("the packet is not OSC");
    OscReader reader(packet);
    const std::string_view address = reader.text();
    if (address.starts_with('#')) {
        if (depth == maxDepth) throw OscError("the bundles are nested too deeply");
        reader.word<std::uint64_t>();
        while (!reader.isAtEnd()) readPacket(messages, reader.bytes(reader.word<std::uint32_t>()), depth + 1);
        return;
    }
    OscMessage& message = messages.emplace_back();
    message.address = address;
    // Old senders leave the types out when there are no arguments.
    const std::string_view types = reader.isAtEnd() ? "," : reader.text();
    if (!types.starts_with(',')) throw OscError("the message does not give the types of its arguments");
    for (const char type : types.substr(1)) message.arguments.push_back(readArgument(reader, type));
}

std::string paddedText(std::string_view text) { return std::string(text) + std::string(4 - text.size() % 4, '\0'); }

std::string bigEndian(std::uint32_t word) {
    return {static_cast<char>(word >> 24U), static_cast<char>(word >> 16U), static_cast<char>(word >> 8U),
            static_cast<char>(word)};
}

}  // namespace

std::vector<OscMessage> decodeOsc(std::string_view packet) {
    std::vector<OscMessage> messages;
    readPacket(messages, packet, 0);
    return messages;
}

std::string encodeOsc(const OscMessage& message) {
    std::string types = ",";
    std::string data;
    for (const OscMessage::Argument& argument : message.arguments) {
        types += "fis"[argument.index()];
        if (const auto* number = std::get_if<double>(&argument)) {
            data += bigEndian(std::bit_cast<std::uint32_t>(static_cast<float>(*number)));
        } else if (const auto* whole = std::get_if<int>(&argument)) {
            data += bigEndian(static_cast<std::uint32_t>(*whole));
        } else {
            data += paddedText(std::get<std::string>(argument));
        }
    }
    return paddedText(message.address) + paddedText(types) + data;
}

}  // namespace storm
