#include "ui/view/self_test_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QVBoxLayout>

#include "ui/widgets/text.h"

namespace storm {

void showSelfTest(QWidget& window, const std::string& device) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Self-Test");
    auto* report = new QPlainTextEdit(dialog);
    report->setAccessibleName("Report");
    report->setReadOnly(true);
    report->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QPushButton* copy = buttons->addButton("Testing…", QDialogButtonBox::ActionRole);
    copy->setEnabled(false);
    QObject::connect(copy, &QPushButton::clicked, report,
                     [report] { QApplication::clipboard()->setText(report->toPlainText()); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(report);
    layout->addWidget(buttons);
    dialog->resize(78 * report->fontMetrics().averageCharWidth(), 32 * report->fontMetrics().height());
    dialog->show();

    // In a process of its own, so that a driver that crashes takes no edits with it.
    auto* process = new QProcess(dialog);
    process->setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(process, &QProcess::readyRead, report, [=] {
        while (process->canReadLine()) report->appendPlainText(QString::fromUtf8(process->readLine()).trimmed());
    });
    const auto finish = [copy] {
        copy->setText("&Copy Report");
        copy->setEnabled(true);
    };
    QObject::connect(process, &QProcess::finished, report, finish);
    QObject::connect(process, &QProcess::errorOccurred, report, [=] {
        report->appendPlainText("The test did not finish: " + process->errorString());
        finish();
    });
    QObject::connect(dialog, &QDialog::finished, process, [process] {
        process->kill();
        process->waitForFinished();
    });
    QStringList arguments = {"selftest"};
    if (!device.empty()) arguments << "--device=" + toQt(device);
    process->start(QApplication::applicationFilePath(), arguments);
}

}  // namespace storm
