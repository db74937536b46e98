#pragma once

class QWidget;

namespace storm {

class Document;
class CameraRig;
class Transport;

/// The camera's parameters. While the view on screen is another, they say so, and offer to make the two agree.
QWidget* makeCameraSection(Document& document, Transport& transport);

/// Stores the view on screen in the preset.
void keepView(Document& document, const CameraRig& rig);

}  // namespace storm
