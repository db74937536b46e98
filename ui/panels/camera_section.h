#pragma once

class QWidget;

namespace storm {

class Document;
class Playback;
class Viewport;

/// The camera's parameters. While the view on screen is another, they say so, and offer to make the two agree.
QWidget* makeCameraSection(Document& document, Viewport& viewport);

/// Stores the view on screen in the preset.
void keepView(Document& document, const Playback& playback);

}  // namespace storm
