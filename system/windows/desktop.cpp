#include "system/desktop.h"

#include <windows.h>

namespace storm {

WakeLock::WakeLock() : release_([] { SetThreadExecutionState(ES_CONTINUOUS); }) {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

// X11 counts from 8, in the keyboard's own order.
quint32 placeOfKey(quint32 nativeScanCode) { return nativeScanCode + 8; }

void askForReducedMotion(QObject* /*context*/, const std::function<void()>& reduce) {
    BOOL animates = TRUE;
    if (SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0) != 0 && animates == FALSE) reduce();
}

}  // namespace storm
