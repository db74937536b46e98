#pragma once

#include <QFile>
#include <system_error>

namespace storm {

/// Opens what is neither a file nor a folder, without waiting for ever.
bool openPipe(QFile& file);

/// Gives a finished temporary file the owner and the mode of the file that it will replace, and has it reach the disk.
std::error_code flushToDisk(QFile& temporary, const QString& replaced);

}  // namespace storm
