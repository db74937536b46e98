#pragma once

#include <QImage>
#include <QObject>
#include <QThreadPool>

#include "scene/preset/preset.h"

namespace storm {

/// Renders small pictures of presets in the background, and keeps them on disk for the next start.
class Thumbnailer : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size = {320, 180};

    Thumbnailer();
    ~Thumbnailer() override;

    /// Drops any earlier request that has not been started.
    void request(const std::vector<std::pair<QString, Preset>>& presets);

    [[nodiscard]] bool isBusy() const { return pool_.activeThreadCount() > 0; }

signals:
    void ready(const QString& name, const storm::Preset& preset, const QImage& image);

private:
    std::atomic<int> latestRequest_ = 0;
    QThreadPool pool_;
};

}  // namespace storm
