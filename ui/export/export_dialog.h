#pragma once

#include <QDialog>

#include "scene/io/film.h"
#include "ui/export/device_choice.h"

class QLabel;

namespace storm {

class Control;
class Document;
class Transport;
class Viewport;

/// The document, whatever Solo shows of it, from the present view, at the playhead. With `circles`, the camera goes
/// on from there as the preset says.
Shot shotOf(const Document& document, const Transport& transport, const Viewport& viewport, bool circles = true);

/// The settings of a still or a video. While it is open the viewport shows the shape of the picture, and can still be
/// turned and scrubbed.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind { Still, Video };

    ExportDialog(Kind kind, Document& document, Transport& transport, Viewport& viewport);

    [[nodiscard]] Shot shot() const;
    [[nodiscard]] Film film() const;
    /// Such as "mp4".
    [[nodiscard]] QString suffix() const;
    void done(int result) override;

private:
    QWidget* makeSizeButtons();
    void preview();

    Kind kind_;
    Document& document_;
    Transport& transport_;
    Viewport& viewport_;
    double loopBefore_;
    QLabel* note_;
    DeviceChoice* device_;
    Control* format_;
    Control* width_;
    Control* height_;
    Control* quality_;
    Control* supersampling_;
    Control* seconds_;
    Control* fps_;
    Control* loops_;
};

}  // namespace storm
