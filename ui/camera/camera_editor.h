#pragma once

#include <QObject>
#include <functional>
#include <optional>

#include "scene/preset/preset.h"

namespace storm {

class Document;
class Transport;

/// Edits of the shot's camera. Moving it in the scene changes no preset, until the view is kept or keyed.
class CameraEditor : public QObject {
    Q_OBJECT

public:
    using Move = std::function<Camera(const Camera&)>;

    CameraEditor(Document& document, Transport& transport);

    /// The shot's camera as it stands now, with its circling and any move that has not been kept.
    [[nodiscard]] Camera now() const;
    [[nodiscard]] bool isMoved() const;
    /// Whether keys move it.
    [[nodiscard]] bool isKeyed() const;
    /// Whether keeping the view makes a key.
    [[nodiscard]] bool keepsAsKey() const;

    void keep();
    void key();
    /// Keys the view at the playhead, or takes its keys there away.
    void toggleKey();
    /// Coming back from the deck or the map restores the framing that was left.
    void setView(CameraView view);
    /// As a step of its own, unless keys move it.
    void stopCircling();
    /// Moves it from where it stood when the edit began, until `finishEdit`. A view that was moved is kept first.
    void continueEdit(const QString& name, const Move& move);
    void finishEdit();

signals:
    /// Something else had to change too.
    void remarked(const QString& words);

private:
    /// An edit that makes the view on screen the preset's own.
    void replace(const QString& name, const std::function<void(Preset&)>& change);

    Document& document_;
    Transport& transport_;
    std::optional<Camera> start_;
    std::optional<Camera> left_;
};

}  // namespace storm
