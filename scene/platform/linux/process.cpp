#include "scene/platform/process.h"

#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace storm {

QStringList prepareProcess(int argc, char** argv) {
    // With one heap for each thread, what those that make the textures have freed would never be used again.
    mallopt(M_ARENA_MAX, 1);
    // A limit on the size of files then fails the write, which can say so and clean up.
    std::signal(SIGXFSZ, SIG_IGN);
    // The number of a closed stream would go to the next file that is opened, and messages into that file.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
    return {argv + 1, argv + argc};
}

int endProcess(int status) { return status; }

void catchInterruptions(void (*interrupt)(int)) {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, interrupt);
    // The job outlives its terminal under nohup, and whoever was reading its messages.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, interrupt);
    std::signal(SIGPIPE, SIG_IGN);
}

// The desktop keeps what its programs write, and a box would need the display that may be lacking.
void alertIfUnheard(const QString& /*message*/) {}

bool reportsToTerminal() { return isatty(STDERR_FILENO) != 0; }

double peakMebibytes() {
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void returnFreedMemory() { malloc_trim(0); }

}  // namespace storm
