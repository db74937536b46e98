#pragma once

#include <QStringList>

namespace storm {

/// Sets up the heap, the standard streams and the signals as every command needs them, and returns the arguments.
QStringList prepareProcess(int argc, char** argv);
/// Call it last. It may not return, and then no static object is destroyed.
int endProcess(int status);
/// Calls `interrupt` on Ctrl+C and its like, from a signal handler, so that a long job can clean up.
void catchInterruptions(void (*interrupt)(int));
/// Shows a message in a box if the program has no stderr, as on Windows after a double click.
void alertIfUnheard(const QString& message);
/// Whether stderr is a terminal that can rewrite a line.
bool reportsToTerminal();
double peakMebibytes();
/// Gives the system what has been freed, which over an evening adds up.
void returnFreedMemory();

}  // namespace storm
