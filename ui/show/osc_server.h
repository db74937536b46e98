#pragma once

#include "ui/show/remote_control.h"

#include <QHostAddress>
#include <QUdpSocket>

namespace storm {

/// Listens for OSC over UDP, and answers each sender.
class OscServer : public QObject {
public:
    /// `where` is [HOST:]PORT, and the host is 127.0.0.1 unless it is given. Throws if it cannot listen there.
    OscServer(const QString& where, RemoteControl control);

    [[nodiscard]] quint16 port() const { return socket_.localPort(); }
    /// Such as "127.0.0.1:9000".
    [[nodiscard]] QString place() const;

private:
    void receive();
    std::vector<OscMessage> repliesTo(std::string_view packet);

    RemoteControl control_;
    QUdpSocket socket_;
};

}  // namespace storm
