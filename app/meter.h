#pragma once

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <utility>

#include "scene/io/shot.h"
#include "scene/io/time_left.h"

namespace storm {

/// Reports a long job on stderr, and cancels it on Ctrl+C so that it can clean up.
class Meter {
public:
    Meter() {
        const auto interrupt = [](int) { interrupted = 1; };
        for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, interrupt);
        // The job outlives its terminal under nohup, and whoever was reading its messages.
        if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, interrupt);
        std::signal(SIGPIPE, SIG_IGN);
        sinceReport_.start();
    }
    ~Meter() { clear(); }

    void clear() {
        if (std::exchange(hasOpenLine_, false)) std::fputs("\r\033[K", stderr);
    }

    void advance(double done) {
        if (interrupted != 0) throw Cancelled();
        const bool rewrites = isatty(STDERR_FILENO) != 0;
        if (done == 1 || sinceReport_.elapsed() < (rewrites ? 500 : 3000)) return;
        sinceReport_.start();
        std::fprintf(stderr, rewrites ? "\r\033[K%s" : "stormahead: %s\n", qPrintable(timeLeft_.describe(done)));
        hasOpenLine_ = rewrites;
    }

private:
    static inline volatile std::sig_atomic_t interrupted = 0;
    TimeLeft timeLeft_;
    QElapsedTimer sinceReport_;
    bool hasOpenLine_ = false;
};

}  // namespace storm
