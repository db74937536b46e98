#include "scene/platform/files.h"

#include <io.h>

namespace storm {

bool openPipe(QFile& file) { return file.open(QIODevice::ReadOnly); }

// A file here has its folder's permissions.
std::error_code flushToDisk(QFile& temporary, const QString& /*replaced*/) {
    return {_commit(temporary.handle()) == 0 ? 0 : errno, std::generic_category()};
}

}  // namespace storm
