#include "ui/show/remote_control.h"

#include "scene/base/number_text.h"
#include "scene/preset/json/json_values.h"
#include "scene/preset/parameter.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace storm {
namespace {

constexpr Range fadeTimes = between(0, 86400);

void allowArguments(const OscMessage& message, std::size_t most) {
    if (message.arguments.size() > most) throw OscError("it takes at most " + std::to_string(most) + " arguments");
}

/// Nothing if the message has fewer arguments.
std::optional<double> numberArgument(const OscMessage& message, std::size_t index, const std::string& name,
                                     const Range& range) {
    if (index >= message.arguments.size()) return std::nullopt;
    const ParameterInfo accepting = {{.range = range}};
    const auto* number = std::get_if<double>(&message.arguments[index]);
    if (number == nullptr || !accepting.accepts(*number)) throw OscError(name + " must be " + accepting.accepted());
    return *number;
}

std::optional<bool> switchArgument(const OscMessage& message) {
    if (message.arguments.empty()) return std::nullopt;
    const auto* number = std::get_if<double>(&message.arguments.front());
    if (number == nullptr || (*number != 0 && *number != 1)) throw OscError("the value must be 0 or 1");
    return *number == 1;
}

/// A button sends 1 when it is pressed, and 0 when it is let go.
bool isPressed(const OscMessage& message) {
    allowArguments(message, 1);
    return switchArgument(message).value_or(true);
}

Value valueArgument(const OscMessage& message, const ParameterInfo& parameter) {
    if (parameter.kind == Kind::Switch) return switchArgument(message).value_or(false);
    std::optional<Value> value;
    const auto* number = std::get_if<double>(&message.arguments.front());
    const auto* text = std::get_if<std::string>(&message.arguments.front());
    // A fader sends fractions, also for a whole number.
    if (number != nullptr && parameter.kind <= Kind::Whole)
        value = parameter.kind == Kind::Whole ? std::round(*number) : *number;
    if (text != nullptr && parameter.kind > Kind::Whole) value = valueFrom(*text, parameter);
    if (!value || !parameter.accepts(*value)) throw OscError("the value must be " + parameter.accepted());
    return *value;
}

OscMessage::Argument argumentOf(const Value& value, const ParameterInfo& parameter) {
    if (parameter.kind == Kind::Switch) return std::get<bool>(value) ? 1 : 0;
    if (parameter.kind == Kind::Color) return std::get<Color>(value).hex();
    const double number = std::get<double>(value);
    if (parameter.kind == Kind::Choice) return std::string(parameter.choices[static_cast<std::size_t>(number)]);
    if (parameter.kind == Kind::Whole && number <= std::numeric_limits<int>::max()) return static_cast<int>(number);
    return std::clamp<double>(number, std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max());
}

/// Sets a switch, or with no argument, reports it.
std::optional<OscMessage> obeySwitch(const OscMessage& message, bool isOn, const std::function<void(bool)>& set) {
    allowArguments(message, 1);
    const std::optional<bool> wanted = switchArgument(message);
    if (!wanted) return OscMessage{message.address, {isOn ? 1 : 0}};
    set(*wanted);
    return std::nullopt;
}

}  // namespace

std::optional<OscMessage> RemoteControl::obey(const OscMessage& message) {
    const std::string& address = message.address;
    std::string path = address.substr(1);
    std::ranges::replace(path, '/', '.');
    if (const std::optional<LiveTarget> target = LiveTarget::find(path)) return setOrReport(*target, message);
    if (address == "/goto") return goTo(message);
    if (address == "/blackout")
        return obeySwitch(message, transport_.playback().isBlackedOut(),
                          [&](bool on) { transport_.setBlackedOut(on); });
    if (address == "/pause")
        return obeySwitch(message, transport_.isPaused(), [&](bool on) { transport_.setPaused(on); });
    if (address == "/mute") return obeySwitch(message, mute_.isChecked(), [&](bool on) { mute_.setChecked(on); });

    const auto* cue =
        std::ranges::find_if(Cue::names, [&](std::string_view name) { return address == "/cue/" + std::string(name); });
    if (cue != Cue::names.end()) {
        fire(static_cast<Cue::Kind>(cue - Cue::names.begin()), message);
    } else if (address == "/go" || address == "/back") {
        if (show_.playlist().size() == 0) throw OscError("the playlist is empty");
        if (isPressed(message)) show_.step(address == "/go" ? 1 : -1);
    } else if (address == "/release") {
        if (isPressed(message)) transport_.release();
    } else {
        throw OscError(findParameter(path) != nullptr ? "this parameter cannot be set by OSC"
                                                      : "there is no such address");
    }
    return std::nullopt;
}

std::optional<OscMessage> RemoteControl::setOrReport(const LiveTarget& target, const OscMessage& message) {
    allowArguments(message, 2);
    const std::optional<Value> present =
        target.valueIn(message.arguments.empty() ? transport_.presetNow() : *transport_.frame().preset);
    if (!present) throw OscError("the sea has no such term; they are counted from 0");
    if (message.arguments.empty()) return OscMessage{message.address, {argumentOf(*present, target.parameter())}};
    const Value value = valueArgument(message, target.parameter());
    transport_.setLive(target, value, numberArgument(message, 1, "the seconds", fadeTimes).value_or(0));
    return std::nullopt;
}

void RemoteControl::fire(Cue::Kind event, const OscMessage& message) {
    allowArguments(message, 2);
    const std::optional<double> from = numberArgument(message, 0, "the bearing", bearing);
    transport_.fire(event, from, numberArgument(message, 1, "the distance", Cue::distances));
}

std::optional<OscMessage> RemoteControl::goTo(const OscMessage& message) {
    allowArguments(message, 1);
    if (show_.playlist().size() == 0) throw OscError("the playlist is empty");
    const std::optional<double> entry = numberArgument(message, 0, "the entry", between(1, show_.playlist().size()));
    if (!entry) return OscMessage{message.address, {show_.playlist().current() + 1}};
    if (*entry != std::floor(*entry)) throw OscError("the entry must be a whole number");
    if (!show_.goTo(static_cast<int>(*entry) - 1)) throw OscError("the preset of that entry cannot be read");
    return std::nullopt;
}

}  // namespace storm
