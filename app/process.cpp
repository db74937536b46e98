#include "app/process.h"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace storm {

void prepareProcess() {
    // With one heap for each thread, what those that make the textures have freed would never be used again.
    mallopt(M_ARENA_MAX, 1);
    // A limit on the size of files then fails the write, which can say so and clean up.
    std::signal(SIGXFSZ, SIG_IGN);
    // The number of a closed stream would go to the next file that is opened, and messages into that file.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

}  // namespace storm
