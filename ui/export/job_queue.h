#pragma once

#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>
#include <deque>
#include <future>

#include "scene/export/render_request.h"
#include "scene/export/time_left.h"
#include "scene/platform/desktop.h"

class QProgressBar;

namespace storm {

/// Runs exports one after another on a thread of their own, while editing goes on. It shows the progress of the present
/// one, with Cancel, and is hidden while there is none.
class JobQueue : public QWidget {
    Q_OBJECT

public:
    struct Job {
        QString name;
        /// Returns what the user should be told, if anything.
        std::function<std::string(const Progress&)> work;
        std::function<void()> onSuccess;
    };

    /// Cancel asks first, once a job has run for `askAfter`.
    explicit JobQueue(std::chrono::seconds askAfter = std::chrono::minutes(1));
    ~JobQueue() override;

    void add(const Job& job);
    [[nodiscard]] bool isBusy() const { return !jobs_.empty(); }
    /// Whether there is no job, or the user gives them up.
    bool mayStop();

signals:
    void made(const QString& name);
    void remarked(const QString& remark);

private:
    void start();
    void poll();
    void cancel();

    std::chrono::seconds askAfter_;
    QProgressBar* bar_;
    std::deque<Job> jobs_;
    std::atomic<double> done_ = 0;
    std::atomic<bool> isMakingSoundtrack_ = false;
    std::atomic<bool> isCancelled_ = false;
    std::future<std::string> result_;
    TimeLeft timeLeft_;
    QDeadlineTimer asksFrom_;
    QTimer timer_;
    /// One for the whole queue, since an idle machine may sleep the moment that it is let.
    std::optional<Vigil> vigil_;
};

}  // namespace storm
