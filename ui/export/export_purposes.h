#pragma once

#include <QSize>
#include <vector>

namespace storm {

/// One kind of file that can be exported.
struct ExportFormat {
    enum class Kind { Still, Frames, Video, Sound, Map, MapFrames, Code, Lut, Schema, Page, Gltf };

    const char* label;
    const char* suffix;
    Kind kind;
    /// The format of code, or the kind of a map.
    const char* name = "";

    [[nodiscard]] bool isPicture() const { return kind <= Kind::Video; }
    [[nodiscard]] bool isMap() const { return kind == Kind::Map || kind == Kind::MapFrames; }
    [[nodiscard]] bool isNumbered() const { return kind == Kind::Frames || kind == Kind::MapFrames; }
    [[nodiscard]] bool lasts() const {
        return isNumbered() || kind == Kind::Video || kind == Kind::Sound || kind == Kind::Gltf;
    }
};

/// What a file is for, and the formats that suit that.
struct ExportPurpose {
    enum class Framing { AsSeen, Panorama, Map };

    const char* key;
    const char* label;
    const char* advice;
    std::vector<ExportFormat> formats;
    QSize size = {1920, 1080};
    Framing framing = Framing::AsSeen;
};

const std::vector<ExportPurpose>& exportPurposes();

}  // namespace storm
