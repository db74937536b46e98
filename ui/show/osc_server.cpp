#include "ui/show/osc_server.h"

#include "scene/preset/json/json_text.h"

#include <QElapsedTimer>
#include <QNetworkDatagram>

namespace storm {

OscServer::OscServer(const QString& where, RemoteControl control) : control_(control) {
    const qsizetype colon = where.lastIndexOf(':');
    const QString name = colon < 0 ? "localhost" : where.left(colon).remove('[').remove(']');
    const QHostAddress host = name == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(name);
    bool isPort = false;
    const quint16 wanted = where.mid(colon + 1).toUShort(&isPort);
    if (!isPort || host.isNull())
        throw std::runtime_error(
            ("--osc is " + where +
             "; it must be a port, or an IP address of this machine and a port, such as 192.168.1.5:9000")
                .toStdString());
    if (!socket_.bind(host, wanted, QUdpSocket::DontShareAddress))
        throw std::runtime_error(("cannot listen for OSC on " + where + ": " + socket_.errorString()).toStdString());
    // Room for what several faders send while one slow frame holds up this thread.
    socket_.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 1 << 21);
    connect(&socket_, &QUdpSocket::readyRead, this, &OscServer::receive);
}

QString OscServer::place() const { return socket_.localAddress().toString() + ':' + QString::number(port()); }

void OscServer::receive() {
    // A flood must leave time for the picture. The system drops what does not fit its buffer.
    constexpr int maxMilliseconds = 10;
    QElapsedTimer timer;
    timer.start();
    do {
        const QNetworkDatagram datagram = socket_.receiveDatagram();
        if (!datagram.isValid()) return;
        for (const OscMessage& reply : repliesTo(datagram.data().toStdString()))
            socket_.writeDatagram(QByteArray::fromStdString(encodeOsc(reply)), datagram.senderAddress(),
                                  static_cast<quint16>(datagram.senderPort()));
    } while (socket_.hasPendingDatagrams() && !timer.hasExpired(maxMilliseconds));
}

std::vector<OscMessage> OscServer::repliesTo(std::string_view packet) {
    std::vector<OscMessage> messages;
    try {
        messages = decodeOsc(packet);
    } catch (const OscError& error) {
        return {{"/error", {error.what()}}};
    }
    std::vector<OscMessage> replies;
    for (const OscMessage& message : messages) {
        // Two programs would otherwise answer each other's errors for ever.
        if (message.address == "/error") continue;
        try {
            if (std::optional<OscMessage> reply = control_.obey(message)) replies.push_back(std::move(*reply));
        } catch (const std::exception& error) {
            replies.push_back({"/error", {excerpt(message.address) + ": " + error.what()}});
        }
    }
    return replies;
}

}  // namespace storm
