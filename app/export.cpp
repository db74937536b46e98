#include "app/commands.h"
#include "scene/io/files.h"
#include "scene/io/output.h"
#include "scene/io/text_export.h"

namespace storm {

int exportCommand(CommandLine& line) {
    line.addOption({"format"}, "glsl, hlsl, cpp, js or python for the sea, or cube for the grade.", "F");
    line.addOption({"o", "output"}, "The file to write, instead of stdout.", "FILE");
    line.parse(CommandLine::Presets::One);

    const QString format = line.text("format");
    const LoadedPreset loaded = line.load();
    const QByteArray text = exportText(line.adjusted(loaded.preset), format);
    line.has("output") ? writeOutput(absolutePath(line.text("output")), text, loaded.source)
                       : print(text.toStdString());
    return 0;
}

}  // namespace storm
