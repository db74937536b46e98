#include "scene/platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <windows.h>
// These need it first.
#include <psapi.h>
#include <shellapi.h>

#include <csignal>
#include <cstdio>

// The drivers of a laptop with two GPUs look for these in the program, and then give it the faster one.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}

namespace storm {
namespace {

const UINT usersCodePage = GetConsoleOutputCP();

}  // namespace

QStringList prepareProcess(int /*argc*/, char** /*argv*/) {
    // Results are UTF-8 with plain line feeds, as everywhere.
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);

    // The narrow arguments have lost whatever the system's code page lacks.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int i = 1; i < count; ++i) arguments << QString::fromWCharArray(wide[i]);
    LocalFree(static_cast<void*>(wide));
    return arguments;
}

int endProcess(int status) {
    std::fflush(nullptr);
    SetConsoleOutputCP(usersCodePage);
    // MinGW destroys Qt's thread-local timers after Qt itself, and they then wait for ever.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    return status;
}

void catchInterruptions(void (*interrupt)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) std::signal(signal, interrupt);
}

void alertIfUnheard(const QString& message) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) return;
    MessageBoxW(nullptr, message.toStdWString().c_str(), L"Stormahead", MB_OK | MB_ICONERROR);
}

bool reportsToTerminal() {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

double peakMebibytes() {
    PROCESS_MEMORY_COUNTERS counters = {};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
    return static_cast<double>(counters.PeakWorkingSetSize) / (1 << 20);
}

void returnFreedMemory() { _heapmin(); }

}  // namespace storm
