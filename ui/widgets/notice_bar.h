#pragma once

#include <QFrame>
#include <functional>
#include <vector>

class QLabel;

namespace storm {

/// A message above the scene, with buttons to answer it. It never blocks.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Answer {
        QString label;
        std::function<void()> act;
    };

    NoticeBar();

    /// Replaces whatever was shown. Any answer closes the bar.
    void post(const QString& message, const std::vector<Answer>& answers = {{"Dismiss", {}}});
    /// Closes the bar, unless it is waiting for a choice.
    void withdrawRemark();
    [[nodiscard]] QString message() const;

private:
    QLabel* label_;
};

}  // namespace storm
