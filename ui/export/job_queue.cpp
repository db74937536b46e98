#include "ui/export/job_queue.h"

#include <QProgressBar>
#include <QToolButton>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/section.h"

namespace storm {

JobQueue::JobQueue(std::chrono::seconds askAfter) : askAfter_(askAfter), bar_(new QProgressBar) {
    bar_->setRange(0, 1000);
    bar_->setAccessibleName("Export");
    bar_->setFixedSize(QSize(22, 1) * (fontMetrics().height() + 2));
    QToolButton* button = makeIconButton(icon(Glyph::Close), "Cancel the export");
    // Space is pressed out of habit, to pause, and must not end the job.
    button->setFocusPolicy(Qt::NoFocus);
    stack(*this, {makeRow({bar_, button})}, 0);
    connect(button, &QToolButton::clicked, this, &JobQueue::cancel);
    connect(&timer_, &QTimer::timeout, this, &JobQueue::poll);
    hide();
}

JobQueue::~JobQueue() {
    isCancelled_ = true;
    if (result_.valid()) result_.wait();
}

void JobQueue::add(const Job& job) {
    jobs_.push_back(job);
    if (jobs_.size() == 1) start();
}

bool JobQueue::mayStop() {
    return !isBusy() || ask(*window(), "Cancel the export, and lose what it has not yet written?",
                            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

void JobQueue::cancel() {
    // The job may end while the question is open, and the answer is not for the next.
    const std::size_t count = jobs_.size();
    if ((!asksFrom_.hasExpired() || mayStop()) && jobs_.size() == count) isCancelled_ = true;
}

void JobQueue::start() {
    setVisible(isBusy());
    if (!isBusy()) {
        vigil_.reset();
        return timer_.stop();
    }
    if (!vigil_) vigil_.emplace();
    done_ = 0;
    isMakingSoundtrack_ = false;
    isCancelled_ = false;
    timeLeft_ = {};
    asksFrom_ = QDeadlineTimer(askAfter_);
    result_ = std::async(std::launch::async, jobs_.front().work, Progress([this](Completion done) {
                             done_ = done.fraction;
                             isMakingSoundtrack_ = done.isOfSoundtrack;
                             if (isCancelled_) throw Cancelled();
                         }));
    timer_.start(100);
}

void JobQueue::poll() {
    vigil_->keep();
    // In a bar's text, a per cent sign and a letter stand for a figure.
    const QString name =
        fontMetrics().elidedText(jobs_.front().name, Qt::ElideMiddle, bar_->width() / 3).replace('%', u'％');
    const QString waiting = jobs_.size() > 1 ? QString(" (+%1)").arg(jobs_.size() - 1) : "";
    bar_->setValue(static_cast<int>(1000 * done_));
    bar_->setFormat(isCancelled_ ? "Cancelling…"
                                 : name + ": " + timeLeft_.describe({done_, isMakingSoundtrack_}) + waiting);
    if (result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;

    const Job job = jobs_.front();
    jobs_.pop_front();
    try {
        if (const std::string remark = result_.get(); !remark.empty()) emit remarked(QString::fromStdString(remark));
        if (job.onSuccess) job.onSuccess();
        emit made(job.name);
    } catch (const std::exception& error) {
        emit remarked("Making " + job.name + ": " + QString::fromStdString(describe(error)));
    }
    start();
}

}  // namespace storm
