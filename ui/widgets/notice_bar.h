#pragma once

#include <QFrame>
#include <functional>
#include <vector>

class QLabel;

namespace storm {

/// Messages over the foot of the scene, where they move nothing, with buttons to answer them. It shows the latest, and
/// never blocks.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Answer {
        QString label;
        std::function<void()> act;
    };

    explicit NoticeBar(QWidget& scene);

    /// A remark, which the next message replaces. Any answer closes it.
    void post(const QString& message, const std::vector<Answer>& answers = {{"Dismiss", {}}});
    /// A question, which comes back after any later message until it is answered or withdrawn.
    void ask(const QString& message, const std::vector<Answer>& answers);
    void withdraw(const QString& message);
    void withdrawRemark();
    /// The one that shows.
    [[nodiscard]] QString message() const { return notices_.empty() ? QString() : notices_.back().message; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Notice {
        QString message;
        std::vector<Answer> answers;
        bool isQuestion = false;
    };

    void add(const Notice& notice);
    void showLatest();
    void place();

    QLabel* label_;
    std::vector<Notice> notices_;
};

}  // namespace storm
