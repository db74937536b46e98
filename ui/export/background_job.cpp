#include "ui/export/background_job.h"

#include <QDeadlineTimer>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>
#include <future>

#include "scene/io/time_left.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/section.h"

namespace storm {
namespace {

/// Stays open after Cancel, until the job has really stopped.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget& window, std::chrono::seconds precious) : QDialog(&window), asksFrom_(precious) {}

    void reject() override {
        isCancelled = isCancelled || !asksFrom_.hasExpired() ||
                      ask(*this, "Cancel the export, and lose what it has not yet written?",
                          QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    }

    std::atomic<bool> isCancelled = false;

private:
    QDeadlineTimer asksFrom_;
};

}  // namespace

void runInBackground(QWidget& window, const QString& title, const std::function<void(const Progress&)>& job,
                     std::chrono::seconds precious) {
    ProgressDialog dialog(window, precious);
    std::atomic<double> done = 0;
    std::future<void> result = std::async(std::launch::async, job, Progress([&](double share) {
                                              done = share;
                                              if (dialog.isCancelled) throw Cancelled();
                                          }));
    const auto hasEnded = [&](int milliseconds) {
        return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    if (hasEnded(60)) return result.get();

    dialog.setWindowTitle("Export");
    auto* label = new QLabel(title);
    label->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setMinimumWidth(22 * bar->fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    // Space and Enter are pressed out of habit, to pause or to confirm, and must not end the job.
    buttons->button(QDialogButtonBox::Cancel)->setFocusPolicy(Qt::NoFocus);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    stack(dialog, {label, bar, buttons}, 10)->setContentsMargins(14, 14, 14, 14);

    const TimeLeft timeLeft;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        bar->setValue(static_cast<int>(1000 * done));
        bar->setFormat(dialog.isCancelled ? "Cancelling…" : timeLeft.describe(done));
        if (hasEnded(0)) dialog.accept();
    });
    poll.start(100);
    dialog.exec();
    result.get();
}

}  // namespace storm
