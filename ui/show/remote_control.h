#pragma once

#include "scene/play/osc.h"
#include "ui/play/transport.h"
#include "ui/show/show.h"

#include <QAction>
#include <optional>

namespace storm {

/// Does what an OSC message asks for.
class RemoteControl {
public:
    RemoteControl(Transport& transport, Show& show, QAction& mute) : transport_(transport), show_(show), mute_(mute) {}

    /// Returns the reply, if there is one. Throws OscError, and then changes nothing.
    std::optional<OscMessage> obey(const OscMessage& message);

private:
    std::optional<OscMessage> setOrReport(const LiveTarget& target, const OscMessage& message);
    void fire(Cue::Kind event, const OscMessage& message);
    std::optional<OscMessage> goTo(const OscMessage& message);

    Transport& transport_;
    Show& show_;
    QAction& mute_;
};

}  // namespace storm
