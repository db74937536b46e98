#include "ui/widgets/notice_bar.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace storm {

NoticeBar::NoticeBar(QWidget& scene) : QFrame(&scene), label_(new QLabel) {
    setObjectName("noticeBar");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    scene.installEventFilter(this);
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 8, 5);
    layout->addWidget(label_, 1);
    hide();
}

void NoticeBar::post(const QString& message, const std::vector<Answer>& answers) { add({message, answers, false}); }

void NoticeBar::ask(const QString& message, const std::vector<Answer>& answers) { add({message, answers, true}); }

void NoticeBar::withdraw(const QString& message) {
    if (std::erase_if(notices_, [&](const Notice& notice) { return notice.message == message; }) > 0) showLatest();
}

void NoticeBar::withdrawRemark() {
    if (!notices_.empty() && !notices_.back().isQuestion) withdraw(message());
}

void NoticeBar::add(const Notice& notice) {
    std::erase_if(notices_, [](const Notice& old) { return !old.isQuestion; });
    notices_.push_back(notice);
    showLatest();
}

void NoticeBar::showLatest() {
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    if (notices_.empty()) return hide();

    constexpr int maxLines = 4;
    QStringList lines = message().split('\n');
    if (lines.size() > maxLines)
        lines = lines.first(maxLines - 1) << QString("and %1 more").arg(lines.size() - maxLines + 1);
    label_->setText(lines.join('\n'));
    for (const Answer& answer : notices_.back().answers) {
        auto* button = new QPushButton(answer.label);
        button->setFocusPolicy(Qt::TabFocus);
        layout()->addWidget(button);
        button->show();
        connect(button, &QPushButton::clicked, this, [this, act = answer.act] {
            notices_.pop_back();
            showLatest();
            if (act) act();
        });
    }
    place();
    show();
    raise();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

void NoticeBar::place() {
    const QSize room = parentWidget()->size();
    const int needed = heightForWidth(room.width());
    setGeometry(0, room.height() - needed, room.width(), needed);
}

}  // namespace storm
