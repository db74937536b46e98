#include "scene/preset/json/json_text.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "scene/preset/preset_error.h"

namespace storm {
namespace {

constexpr std::size_t maxDepth = 32;
constexpr std::size_t deepestParameter = 7;

/// Builds the document from parser events. The library's own builder knows no lines and no depth limit, lets the
/// last of two equal keys win, and takes quadratic time over an ordered object.
class Builder final : public nlohmann::json_sax<Json> {
public:
    explicit Builder(const std::string& text) : text_(text), stream_(text) {}

    JsonDocument build() {
        // The parser takes a NUL for the end of the text.
        if (const auto nul = text_.find('\0'); nul != std::string::npos) refuse(nul, "text cannot hold a NUL byte");
        Json::sax_parse(stream_, this, Json::input_format_t::json, true, true);
        return std::move(document_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        Level& level = levels_.back();
        level.key = key;
        if (!level.seen.insert(key).second) refuse(position(), excerpt(key) + " is given twice; keep one");
        if (levels_.size() <= deepestParameter) document_.lines[path()] = lineAt(position());
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        std::string cause = error.what();
        const auto dash = cause.find(" - ");
        cause = cause.substr(dash != std::string::npos ? dash + 3 : cause.find("] ") + 2);
        cause = cause.substr(0, std::min(cause.find("; last read"), std::size_t{120}));
        const std::size_t at = std::min(position, text_.size()) - 1;
        refuse(at, cause + hintAt(at));
    }

private:
    struct Level {
        Json value;
        std::string key;
        std::set<std::string> seen;
    };

    bool add(Json value) {
        if (levels_.empty()) {
            document_.root = std::move(value);
        } else if (Level& level = levels_.back(); level.value.is_array()) {
            level.value.push_back(std::move(value));
        } else {
            level.value.get_ref<Json::object_t&>().emplace_back(level.key, std::move(value));
        }
        return true;
    }

    bool open(Json container) {
        if (levels_.size() == maxDepth) refuse(position(), "nested more than 32 deep");
        levels_.push_back({std::move(container)});
        return true;
    }

    bool close() {
        Json finished = std::move(levels_.back().value);
        levels_.pop_back();
        return add(std::move(finished));
    }

    [[nodiscard]] std::string path() const {
        std::string path;
        for (const Level& level : levels_) {
            if (!path.empty()) path += '.';
            path += level.value.is_array() ? std::to_string(level.value.size()) : foldKey(excerpt(level.key));
        }
        return path;
    }

    std::size_t position() { return static_cast<std::size_t>(stream_.tellg()) - 1; }

    /// Positions only grow, so each line break is counted once.
    int lineAt(std::size_t position) {
        for (; counted_ < position; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    [[nodiscard]] std::string hintAt(std::size_t at) const {
        const std::string_view before = std::string_view(text_).substr(0, at);
        const auto endsInComma = [&](const char* skipped) {
            return before.substr(0, before.find_last_not_of(skipped) + 1).ends_with(',');
        };
        if ((text_[at] == '}' || text_[at] == ']') && endsInComma(" \t\r\n")) return " (remove the comma before it)";
        if (text_[at] >= '0' && text_[at] <= '9' && endsInComma("0123456789")) return " (write 1.5, not 1,5)";
        return {};
    }

    [[noreturn]] void refuse(std::size_t at, const std::string& cause) {
        const std::size_t start = at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
        std::string line = text_.substr(start, text_.find_first_of("\r\n", start) - start);
        line.erase(0, line.find_first_not_of(" \t"));
        throw PresetError("line " + std::to_string(lineAt(at)) + ": " + cause + ": " + excerpt(line));
    }

    const std::string& text_;
    std::istringstream stream_;
    JsonDocument document_;
    std::vector<Level> levels_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

}  // namespace

JsonDocument parseJson(const std::string& text) {
    if (text.find_first_not_of(" \t\r\n") == std::string::npos)
        throw PresetError("it is empty; a preset is at least {}");
    return Builder(text).build();
}

std::string foldKey(std::string_view key) {
    std::string folded;
    for (const char c : key) {
        if (c != '_' && c != '-' && c != ' ') folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return folded;
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 100);
    const auto continuesCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return length < text.size() ? shown + "…" : shown;
}

}  // namespace storm
