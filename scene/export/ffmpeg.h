#pragma once

#include <QImage>
#include <QProcess>
#include <functional>

namespace storm {

/// One run of the ffmpeg program. Every step throws with its reason if it fails.
class Ffmpeg {
public:
    /// `whileWaiting` is called now and then, and may throw to give up.
    Ffmpeg(const QStringList& arguments, std::function<void()> whileWaiting);
    ~Ffmpeg();

    /// The arguments for an input that `feed` supplies.
    static QStringList pipedInput(QSize size, double fps, bool isDeep = false);

    void feed(const QImage& frame);
    void finish();

    /// It started, and then failed.
    struct Failure : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

private:
    [[noreturn]] void fail();

    QProcess process_;
    std::function<void()> whileWaiting_;
};

}  // namespace storm
