#pragma once

#include <QPainter>
#include <QWidget>

#include "ui/play/sound_output.h"
#include "ui/play/transport.h"
#include "ui/widgets/theme.h"

namespace storm {

/// The peaks at the left and the right, from -60 dB to full scale.
class LevelMeter : public QWidget {
public:
    LevelMeter(SoundOutput& sound, Transport& transport) {
        setAccessibleName("Sound level");
        setToolTip("The peaks at the left and the right, from −60 dB to full scale");
        setFixedHeight(fontMetrics().height());
        connect(&transport, &Transport::advanced, this, [this, &sound, &transport] {
            peaks_ = transport.isPaused() ? Stereo(0) : max(0.85F * peaks_, sound.takePeaks());
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        for (const int ear : {0, 1}) {
            QRectF bar(0, 2 + ear * height() / 2.0, width(), height() / 2.0 - 3);
            painter.fillRect(bar, theme::well);
            bar.setWidth(width() * std::max(1 + std::log10(peaks_[ear] + 1e-6) / 3, 0.0));
            painter.fillRect(bar, peaks_[ear] > 0.5 ? theme::changed : theme::own);
        }
    }

private:
    Stereo peaks_ = {};
};

}  // namespace storm
