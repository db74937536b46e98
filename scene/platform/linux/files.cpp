#include "scene/platform/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace storm {

/// Opening a pipe that nothing writes to would wait for ever. This gives a writer a moment, and else it reads as empty.
bool openPipe(QFile& file) {
    constexpr int patience = 600;
    pollfd pipe = {open(QFile::encodeName(file.fileName()), O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    if (pipe.fd < 0) return file.open(QIODevice::ReadOnly);
    poll(&pipe, 1, patience);
    fcntl(pipe.fd, F_SETFL, O_RDONLY);
    return file.open(pipe.fd, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle);
}

std::error_code flushToDisk(QFile& temporary, const QString& replaced) {
    if (struct stat old = {}; stat(QFile::encodeName(replaced), &old) == 0) {
        // Only root may give a file away, and a group only to its members.
        std::ignore = fchown(temporary.handle(), geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
        fchmod(temporary.handle(), old.st_mode & ACCESSPERMS);
    }
    // A full disk may show only now.
    return {fsync(temporary.handle()) == 0 || errno == EINVAL ? 0 : errno, std::generic_category()};
}

}  // namespace storm
