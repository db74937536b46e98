#pragma once

#include <QWidget>

#include "scene/preset/parameter.h"
#include "ui/export/export_job.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace storm {

class Control;
class Document;
class Transport;
class Viewport;

/// The document, whatever Solo shows of it, from the present view, at the playhead. With `circles`, the camera goes
/// on from there as the preset says.
RenderRequest requestOf(const Document& document, const Transport& transport, const Viewport& viewport,
                        bool circles = true);

/// The settings of every export, by what it is for. It lies beside the scene, which meanwhile shows the shape of the
/// picture and can still be edited, turned and scrubbed.
class ExportPanel : public QWidget {
    Q_OBJECT

public:
    ExportPanel(Document& document, Transport& transport, Viewport& viewport);

    [[nodiscard]] ExportJob job() const;
    /// Whether it is open, and so shapes the scene.
    void setPreviewing(bool previewing);

signals:
    void jobRequested();

private:
    Control* addSetting(Kind kind, const Declaration& declaration);
    QWidget* makeSizeButtons();
    void recall();
    void preview();
    void showMap(bool shows);
    [[nodiscard]] const ExportFormat& format() const;
    [[nodiscard]] bool followsCameraKeys() const;
    [[nodiscard]] bool offersLayers() const;
    [[nodiscard]] const ExportPurpose& purpose() const;
    [[nodiscard]] QString settingOf(std::string_view key) const;

    Document& document_;
    Transport& transport_;
    Viewport& viewport_;

    bool isPreviewing_ = false;
    /// The view that a purpose has left for the map, to go back to.
    std::optional<CameraView> viewBeforeMap_;
    QComboBox* purposes_;
    QComboBox* formats_;
    /// Made when it is first shown, since listing the devices loads their drivers.
    QComboBox* devices_ = nullptr;
    QLabel* note_;
    QPushButton* button_;
    QWidget* sizes_;
    Control *width_, *height_, *quality_, *supersampling_, *layers_, *metres_, *tiles_, *lutSide_, *seconds_, *fps_,
        *loops_, *sound_;
};

}  // namespace storm
