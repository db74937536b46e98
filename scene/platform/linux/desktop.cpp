#include "scene/platform/desktop.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QFile>
#include <vector>

namespace storm {
namespace {

/// A service whose Inhibit returns a cookie, which its method `undo` takes back.
struct Inhibitor {
    QString service;
    QString path;
    QString interface;
    QString undo;
    QVariantList request;

    QDBusPendingCall call(const QString& method, const QVariantList& arguments) const {  // NOLINT(*-use-nodiscard)
        auto message = QDBusMessage::createMethodCall(service, path, interface, method);
        message.setArguments(arguments);
        // One that is not running belongs to another desktop.
        message.setAutoStartService(false);
        return QDBusConnection::sessionBus().asyncCall(message, 2000);
    }
};

std::vector<Inhibitor> inhibitorsFor(WakeLock::Keeps keeps) {
    if (keeps == WakeLock::Keeps::Screen) {
        return {{"org.freedesktop.ScreenSaver",
                 "/org/freedesktop/ScreenSaver",
                 "org.freedesktop.ScreenSaver",
                 "UnInhibit",
                 {"Stormahead", "Playing a storm"}}};
    }
    // Where there is no bus, the library would start one, which would outlive the command.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") &&
        !QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus"))
        return {};
    constexpr uint noWindow = 0;
    constexpr uint suspending = 4;
    // GNOME has the first, and KDE and Xfce the second.
    return {{"org.gnome.SessionManager",
             "/org/gnome/SessionManager",
             "org.gnome.SessionManager",
             "Uninhibit",
             {"Stormahead", noWindow, "Exporting a storm", suspending}},
            {"org.freedesktop.PowerManagement",
             "/org/freedesktop/PowerManagement/Inhibit",
             "org.freedesktop.PowerManagement.Inhibit",
             "UnInhibit",
             {"Stormahead", "Exporting a storm"}}};
}

}  // namespace

WakeLock::WakeLock(Keeps keeps) {
    std::vector<std::pair<Inhibitor, QDBusPendingReply<uint>>> asked;
    for (const Inhibitor& each : inhibitorsFor(keeps)) asked.emplace_back(each, each.call("Inhibit", each.request));
    release_ = [asked]() mutable {
        for (auto& [inhibitor, cookie] : asked) {
            cookie.waitForFinished();
            if (cookie.isValid()) inhibitor.call(inhibitor.undo, {cookie.value()});
        }
    };
}

quint32 placeOfKey(quint32 nativeScanCode) { return nativeScanCode; }

void askForReducedMotion(QObject* context, const std::function<void()>& reduce) {
    const auto ask = [&](const QString& group, const QString& key, const QVariant& meansReduced) {
        auto call = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                                   "org.freedesktop.portal.Settings", "Read");
        auto* watcher =
            new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call << group << key), context);
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [=] {
            const QDBusPendingReply<QDBusVariant> reply = *watcher;
            // Read wraps its answer in a second variant.
            if (reply.isValid() && reply.value().variant().value<QDBusVariant>().variant() == meansReduced) reduce();
            watcher->deleteLater();
        });
    };
    ask("org.freedesktop.appearance", "reduced-motion", 1U);
    ask("org.gnome.desktop.interface", "enable-animations", false);
}

}  // namespace storm
