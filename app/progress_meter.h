#pragma once

#include <csignal>
#include <cstdio>
#include <utility>

#include "scene/export/render_request.h"
#include "scene/export/time_left.h"
#include "scene/platform/desktop.h"
#include "scene/platform/process.h"

namespace storm {

/// Reports a long job on stderr, keeps the machine awake for it, and cancels it on Ctrl+C so that it can clean up.
class ProgressMeter {
public:
    ProgressMeter() {
        catchInterruptions([](int) { interrupted = 1; });
        sinceReport_.start();
    }
    ~ProgressMeter() { clear(); }

    void clear() {
        if (std::exchange(hasOpenLine_, false)) std::fputs("\r\033[K", stderr);
    }

    void advance(Completion done) {
        if (interrupted != 0) throw Cancelled();
        const bool isOver = done.fraction == 1 && !done.isOfSoundtrack;
        if (!isOver) vigil_.keep();
        const bool rewrites = reportsToTerminal();
        if (isOver || sinceReport_.elapsed() < (rewrites ? 500 : 3000)) return;
        sinceReport_.start();
        std::fprintf(stderr, rewrites ? "\r\033[K%s" : "stormahead: %s\n", qPrintable(timeLeft_.describe(done)));
        hasOpenLine_ = rewrites;
    }

private:
    static inline volatile std::sig_atomic_t interrupted = 0;
    TimeLeft timeLeft_;
    Vigil vigil_;
    QElapsedTimer sinceReport_;
    bool hasOpenLine_ = false;
};

}  // namespace storm
