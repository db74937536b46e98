#pragma once

#include "scene/model/model.h"
#include "scene/preset/preset.h"

#include <QByteArray>
#include <QStringList>
#include <memory>

namespace storm {

/// Whether the name ends in .glb or .gltf.
bool isModelName(const QString& path);

/// Reads a model and decodes its images. It reads no file outside the model's own folder. Throws ModelError with the
/// file's name and the cause.
std::shared_ptr<const Model> loadModel(const QString& path);
/// The same for a .glb that needs no other file.
std::shared_ptr<const Model> decodeModel(const QByteArray& bytes, const QString& name);

/// A sentence that says what of a model is not shown, or nothing.
QString describeOmissions(const Model& model);

/// The absolute path of the preset's model, or nothing for the built-in ship.
QString modelPathOf(const Preset& preset);
/// That path, and those of the buffers and textures that the model names. A model that is not loaded is read for this.
QStringList modelFilesOf(const Preset& preset);
/// Such a model has no file until it is copied.
bool hasModelFromPage(const Preset& preset);
/// With the model in this file, or with no path, the built-in ship.
Preset withModelFile(Preset preset, const QString& path);
/// With its model loaded, if it names one. Throws ModelError.
Preset withModel(Preset preset);
/// For a preset that was read from a file in `folder`.
Preset withModelFolder(Preset preset, const QString& folder);
/// With the same model, by the path that a file in `folder` would have. With no folder, that path is absolute.
Preset withModelPathFrom(Preset preset, const QString& folder);

/// Copies a model's files into `folder`, and returns the path of the main one. It never replaces another file.
QString copyModel(const Model& model, const QString& name, const QString& folder);

}  // namespace storm
