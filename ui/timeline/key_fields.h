#pragma once

#include <QWidget>
#include <functional>

#include "scene/preset/parameter.h"

class QComboBox;

namespace storm {

class Control;
class Document;
class KeyEditor;

/// The numbers of what is selected, to be typed: a key's time and value, a cue's place, the ends of a stretch.
class KeyFields : public QWidget {
    Q_OBJECT

public:
    KeyFields(Document& document, KeyEditor& editor);

signals:
    /// A typed number may have put keys out of sight.
    void finished();
    void doneWithKeys();

private:
    Control* makeField(const ParameterInfo& parameter, const std::function<void(const Value&)>& edit);
    Control* makeNumber(const Declaration& declaration, const std::function<void(double)>& edit);
    void refresh();
    void showValue();
    void showCue();
    void showEasing();

    Document& document_;
    KeyEditor& editor_;

    Control* time_;
    Control* from_;
    Control* to_;
    Control* bearing_;
    Control* distance_;
    Control* slowArrival_;
    QComboBox* ease_;
    /// It is made anew for each track.
    Control* value_ = nullptr;
    const ParameterInfo* valueOf_ = nullptr;
};

/// The length of the whole animation. Changing it stretches all keys and cues.
Control* makeLengthField(Document& document);

}  // namespace storm
