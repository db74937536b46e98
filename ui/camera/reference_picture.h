#pragma once

#include <QImage>
#include <QWidget>

namespace storm {

class Viewport;

/// A picture over the scene, to match a shot against. The scene takes its shape. It is no part of the preset.
class ReferencePicture : public QWidget {
    Q_OBJECT

public:
    explicit ReferencePicture(Viewport& viewport);

    /// Returns why it cannot be read, or nothing.
    QString open(const QString& path);
    void remove() { setImage({}); }
    void setOpacity(double opacity);
    /// While only the scene is shown, it is put aside.
    void setSuspended(bool suspended);
    [[nodiscard]] bool isEmpty() const { return image_.isNull(); }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setImage(const QImage& image);
    void place();

    Viewport& viewport_;
    QImage image_;
    QImage fitted_;
    double opacity_ = 0.5;
    bool isSuspended_ = false;
};

/// Buttons that choose and remove the viewport's reference picture, and its opacity.
QWidget* makeReferenceControls(Viewport& viewport);

}  // namespace storm
