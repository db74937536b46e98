#pragma once

class QWidget;

namespace storm {

class Document;
class Viewport;

/// The curves over the viewport's histogram, the three wheels, and the rest of the grade.
QWidget* makeGradeSection(Document& document, Viewport& viewport);

}  // namespace storm
