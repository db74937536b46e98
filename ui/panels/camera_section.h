#pragma once

class QWidget;

namespace storm {

class Document;
class Transport;

/// The camera's parameters. While the view on screen is another, they say so, and offer to make the two agree.
QWidget* makeCameraSection(Document& document, Transport& transport);

/// Stores the view on screen in the preset: as a key, if the camera has any.
void keepView(Document& document, Transport& transport);
void keyThisView(Document& document, Transport& transport);

}  // namespace storm
