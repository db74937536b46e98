#include "scene/platform/desktop.h"

#include <windows.h>

#include <array>
#include <string>

namespace storm {

// A thread has only one execution state, so with that the end of one lock would end the others.
WakeLock::WakeLock(Keeps keeps) : release_([] {}) {
    std::wstring why = keeps == Keeps::Screen ? L"Playing a storm" : L"Exporting a storm";
    REASON_CONTEXT reason = {POWER_REQUEST_CONTEXT_VERSION, POWER_REQUEST_CONTEXT_SIMPLE_STRING, {}};
    reason.Reason.SimpleReasonString = why.data();
    HANDLE request = PowerCreateRequest(&reason);
    if (request == INVALID_HANDLE_VALUE) return;
    // With Modern Standby, a program is suspended once the screen is off, unless it asks to go on.
    const std::array needs = {PowerRequestSystemRequired,
                              keeps == Keeps::Screen ? PowerRequestDisplayRequired : PowerRequestExecutionRequired};
    for (const POWER_REQUEST_TYPE need : needs) PowerSetRequest(request, need);
    release_ = [=] {
        for (const POWER_REQUEST_TYPE need : needs) PowerClearRequest(request, need);
        CloseHandle(request);
    };
}

// X11 counts from 8, in the keyboard's own order.
quint32 placeOfKey(quint32 nativeScanCode) { return nativeScanCode + 8; }

void askForReducedMotion(QObject* /*context*/, const std::function<void()>& reduce) {
    BOOL animates = TRUE;
    if (SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0) != 0 && animates == FALSE) reduce();
}

}  // namespace storm
