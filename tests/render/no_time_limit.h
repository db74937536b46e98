#pragma once

#include <QByteArray>
#include <limits>

namespace storm::test {

/// Qt Test fails a function after five minutes, which drawing in software can take on a busy machine.
inline const bool hasNoTimeLimit =
    qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(std::numeric_limits<int>::max()));

}  // namespace storm::test
