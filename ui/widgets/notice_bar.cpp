#include "ui/widgets/notice_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace storm {

NoticeBar::NoticeBar() : label_(new QLabel) {
    setObjectName("noticeBar");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 8, 5);
    layout->addWidget(label_, 1);
    hide();
}

void NoticeBar::post(const QString& message, const std::vector<Answer>& answers) {
    constexpr int mostLines = 4;
    QStringList lines = message.split('\n');
    if (lines.size() > mostLines)
        lines = lines.first(mostLines - 1) << QString("and %1 more").arg(lines.size() - mostLines + 1);
    label_->setText(lines.join('\n'));

    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.label);
        button->setFocusPolicy(Qt::TabFocus);
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, act = answer.act] {
            hide();
            if (act) act();
        });
    }
    show();
}

void NoticeBar::withdrawRemark() {
    if (findChildren<QPushButton*>().size() == 1) hide();
}

QString NoticeBar::message() const { return isHidden() ? QString() : label_->text(); }

}  // namespace storm
