#include "scene/preset/json/schema.h"

#include "app/commands.h"

namespace storm {

int schemaCommand(CommandLine& line) {
    line.addOption({"markdown"}, "Prints a table for people instead.");
    line.parse(CommandLine::Presets::None);
    print(line.has("markdown") ? markdownTable() : jsonSchema());
    return 0;
}

}  // namespace storm
