#include "scene/model/gltf_file.h"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>
#include <string_view>

namespace storm {
namespace {

constexpr auto understoodExtensions = std::to_array<std::string_view>(
    {"KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_emissive_strength", "KHR_materials_unlit",
     "KHR_materials_pbrSpecularGlossiness", "KHR_lights_punctual"});

std::string_view textOf(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Checks the lengths of a .glb's chunks too, which tinygltf does only in part.
std::span<const std::uint8_t> jsonChunkOf(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    const auto wordAt = [&](std::uint64_t place) {
        std::uint32_t word = 0;
        if (place + sizeof word > bytes.size()) throw ModelError("it is cut short");
        std::memcpy(&word, &bytes[static_cast<std::size_t>(place)], sizeof word);
        return word;
    };
    if (wordAt(4) != 2) throw ModelError("it is glTF " + std::to_string(wordAt(4)) + "; only glTF 2 can be read");
    std::uint64_t end = fileHeader;
    while (end < wordAt(8)) end += chunkHeader + wordAt(end);
    if (end > bytes.size() || end == fileHeader) throw ModelError("it is cut short");
    return bytes.subspan(fileHeader + chunkHeader, wordAt(fileHeader));
}

/// Refuses JSON that would exhaust tinygltf's stack or memory, and what it would fail on with a misleading message.
void screenJson(std::string_view text) {
    using Event = nlohmann::json::parse_event_t;
    constexpr int maxDepth = 64;
    constexpr int maxEvents = 10'000'000;
    int events = 0;
    std::string section;
    std::string key;
    const auto inspect = [&](int depth, Event event, const nlohmann::json& value) {
        if (depth > maxDepth || ++events > maxEvents) throw ModelError("its JSON is nested too deeply, or is too long");
        if (event == Event::key) (depth == 1 ? section : key) = value.get<std::string>();
        if (event == Event::value && depth == 2 && value.is_string()) {
            const std::string word = value.get<std::string>().substr(0, 80);
            if (section == "extensionsRequired" && std::ranges::count(understoodExtensions, word) == 0)
                throw ModelError("it needs the extension " + word + ", which is not supported; export it without that");
            if (section == "asset" && key == "version" && !word.starts_with("2."))
                throw ModelError("it is glTF " + word + "; only glTF 2 can be read");
        }
        // Nothing is kept.
        return event == Event::key || event == Event::object_start || event == Event::array_start;
    };
    try {
        [[maybe_unused]] const auto nothing = nlohmann::json::parse(text.begin(), text.end(), inspect);
    } catch (const nlohmann::json::exception&) {
        throw ModelError("it is not glTF, or its JSON is broken");
    }
}

bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
                 int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    // The range of a buffer view has not been checked yet.
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

}  // namespace

tinygltf::Model parseGltf(std::span<const std::uint8_t> bytes, const FileReader& readFile) {
    const bool isBinary = textOf(bytes).starts_with("glTF");
    screenJson(textOf(isBinary ? jsonChunkOf(bytes) : bytes));

    FileReader reader = readFile;
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keepEncoded, nullptr);
    parser.SetFsCallbacks(
        {.FileExists = [](const std::string&, void*) { return true; },
         .ExpandFilePath = [](const std::string& path, void*) { return path; },
         .ReadWholeFile =
             [](std::vector<unsigned char>* contents, std::string*, const std::string& path, void* user) {
                 *contents = (*static_cast<FileReader*>(user))(path);
                 return true;
             },
         .WriteWholeFile = nullptr,
         .user_data = &reader});
    tinygltf::Model file;
    std::string error;
    std::string warning;
    const auto size = static_cast<unsigned>(bytes.size());
    bool isRead = false;
    try {
        isRead = isBinary ? parser.LoadBinaryFromMemory(&file, &error, &warning, bytes.data(), size)
                          : parser.LoadASCIIFromString(&file, &error, &warning, textOf(bytes).data(), size, "");
    } catch (const std::logic_error& thrown) {
        error = thrown.what();
    } catch (const nlohmann::json::exception& thrown) {
        error = thrown.what();
    }
    if (!isRead)
        throw ModelError("it is not valid glTF: " + error.substr(0, std::min<std::size_t>(error.find('\n'), 200)));
    return file;
}

std::span<const std::uint8_t> bytesOfView(const tinygltf::Model& file, int bufferView) {
    const tinygltf::BufferView& view = itemOf(file.bufferViews, bufferView, "buffer view");
    const std::vector<unsigned char>& buffer = itemOf(file.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
        throw ModelError("buffer view " + std::to_string(bufferView) + " reaches past the end of its buffer");
    return std::span(buffer).subspan(view.byteOffset, view.byteLength);
}

}  // namespace storm
