#pragma once

#include "scene/model/model.h"
#include "ui/document/document.h"

#include <QDateTime>
#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <functional>
#include <vector>

namespace storm {

class NoticeBar;

/// Keeps the document's model loaded. It reads the files on another thread, and again whenever they change.
class ModelMonitor : public QObject {
    Q_OBJECT

public:
    /// Without a `bar`, what goes wrong is written to stderr.
    ModelMonitor(Document& document, NoticeBar* bar);
    ~ModelMonitor() override;

    /// Makes the model in this file the ship, as one step that can be undone. Its turn and its length are guessed.
    void take(const QString& path);
    /// Asks for the file first.
    void choose();

signals:
    /// The user has brought another model.
    void taken();

private:
    struct Outcome {
        std::shared_ptr<const Model> model;
        QString fault;
        double turn = 0;
        double length = 0;
    };
    using Stamps = std::vector<std::pair<QDateTime, qint64>>;

    void follow();
    void poll();
    void reload();
    void show(const Outcome& outcome);
    void find();
    void load(const QString& path, bool guesses, const std::function<void(const Outcome&)>& then);
    void watch(const Model* model);
    void withdrawFault();
    [[nodiscard]] Stamps stamps() const;
    [[nodiscard]] QString askForModel(const QString& title) const;

    Document& document_;
    NoticeBar* bar_;
    QString path_;
    bool hasModel_ = false;
    QStringList watched_;
    /// Of those files, when they were last read and when they were last looked at.
    Stamps read_;
    Stamps seen_;
    QString fault_;
    QTimer timer_;
    /// It has one thread, so results come in the order in which they were asked for.
    QThreadPool pool_;
};

}  // namespace storm
