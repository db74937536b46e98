#pragma once

#include "app/command_line.h"

// Each command returns the exit status, or throws.
namespace storm {

int editCommand(CommandLine& line);
int playCommand(CommandLine& line);
int listCommand(CommandLine& line);
int showCommand(CommandLine& line);
int checkCommand(CommandLine& line);
int renderCommand(CommandLine& line);
int sampleCommand(CommandLine& line);
int traceCommand(CommandLine& line);
int exportCommand(CommandLine& line);
int schemaCommand(CommandLine& line);
int devicesCommand(CommandLine& line);
int benchCommand(CommandLine& line);
int selftestCommand(CommandLine& line);

}  // namespace storm
