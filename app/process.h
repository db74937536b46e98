#pragma once

namespace storm {

/// Sets up the heap, the standard streams and the signals as every command needs them.
void prepareProcess();

}  // namespace storm
