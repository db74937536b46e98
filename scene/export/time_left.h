#pragma once

#include <QElapsedTimer>
#include <QString>
#include "scene/export/render_request.h"

namespace storm {

/// Guesses how long a job will go on, from how long it has taken.
class TimeLeft {
public:
    TimeLeft() { timer_.start(); }

    /// Such as "40%, about 2 min left".
    QString describe(Completion completion) {
        const double done = completion.fraction;
        QString percent = QString::number(static_cast<int>(100 * done)) + "%";
        if (completion.isOfSoundtrack) {
            timer_.start();
            return "making the sound, " + percent;
        }
        if (done <= 0) return percent;
        const double seconds = static_cast<double>(timer_.elapsed()) / 1000 * (1 - done) / done;
        const bool isLong = seconds > 90;
        return percent + ", about " + QString::number(isLong ? seconds / 60 : seconds, 'f', 0) +
               (isLong ? " min left" : " s left");
    }

private:
    QElapsedTimer timer_;
};

}  // namespace storm
