#include "ui/export/export_purposes.h"

#include "scene/export/text_export.h"

namespace storm {

const std::vector<ExportPurpose>& exportPurposes() {
    static const std::vector<ExportPurpose> all = [] {
        using enum ExportFormat::Kind;
        constexpr ExportFormat png = {"PNG", "png", Still};
        constexpr ExportFormat jpeg = {"JPEG", "jpg", Still};
        constexpr ExportFormat mp4 = {"MP4", "mp4", Video};
        constexpr ExportFormat webm = {"WebM", "webm", Video};
        constexpr ExportFormat proRes = {"ProRes, 10 bits", "mov", Video};
        constexpr ExportFormat exrFrames = {"Linear EXR frames", "exr", Frames};
        std::vector<ExportFormat> code;
        code.reserve(languages.size() + 1);
        for (const Language& format : languages) code.push_back({format.label, format.suffix, Code, format.name});
        code.push_back({"JSON Schema of a preset", "schema.json", Schema});
        return std::vector<ExportPurpose>{
            {"still",
             "A picture",
             "Turn the view and move the playhead until it is right. A PNG carries its preset.",
             {png, jpeg}},
            {"video",
             "A video to share",
             "It starts at the in point, or else at the playhead.",
             {mp4, webm, {"GIF", "gif", Video}}},
            {"page",
             "A web page to share",
             "One file that plays the storm offline, with its sound, in any browser with WebGL 2.",
             {{"HTML", "html", Page}, {"Wallpaper for Lively or Wallpaper Engine", "zip", Page}}},
            {"film",
             "Editing and grading",
             "An EXR holds the light before the grade. The LUT holds the grade.",
             {proRes,
              exrFrames,
              {"Linear EXR still", "exr", Still},
              {"PNG frames", "png", Frames},
              {"The grade as a LUT", "cube", Lut, "cube"}}},
            {"shot",
             "Blender, or another 3D program",
             "The ship and the camera with their motion, the sun, and the sea as a mesh at the first frame.",
             {{"glTF", "glb", Gltf}}},
            {"dome",
             "A dome, a headset or lighting",
             "The whole sphere, with this view's heading in the middle.",
             {jpeg, png, {"HDRI, as EXR", "exr", Still}, mp4, proRes, exrFrames},
             {4096, 2048},
             ExportPurpose::Framing::Panorama},
            {"table",
             "A game table",
             "Camera › Map grid draws squares, and Ship › Show rigging clears the deck.",
             {webm, mp4, png, jpeg},
             {1920, 1080},
             ExportPurpose::Framing::Map},
            {"maps",
             "An engine: maps",
             "32-bit EXR or 16-bit PNG, with the ship at the centre and its bow to the right.",
             {{"Height", "exr", Map, "height"},
              {"Normals", "exr", Map, "normal"},
              {"Foam", "exr", Map, "foam"},
              {"Height frames", "exr", MapFrames, "height"},
              {"Normal frames", "exr", MapFrames, "normal"},
              {"Foam frames", "exr", MapFrames, "foam"},
              {"Normals in tangent space, as PNG", "png", Map, "normal"},
              {"Height, as PNG", "png", Map, "height"},
              {"Foam, as PNG", "png", Map, "foam"}},
             {1024, 1024}},
            {"code", "An engine: code", "The height, the slope and the foam of the sea at the playhead.", code},
            {"sound", "Sound alone", "48 kHz stereo, as this view hears it.", {{"WAV", "wav", Sound}}},
        };
    }();
    return all;
}

}  // namespace storm
