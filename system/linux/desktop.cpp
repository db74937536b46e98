#include "system/desktop.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>

namespace storm {
namespace {

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments) {
    auto call = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                               "org.freedesktop.ScreenSaver", method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call, 2000);
}

}  // namespace

WakeLock::WakeLock()
    : release_(
          [cookie = QDBusPendingReply<uint>(callScreenSaver("Inhibit", {"Stormahead", "Playing a storm"}))]() mutable {
              cookie.waitForFinished();
              if (cookie.isValid()) callScreenSaver("UnInhibit", {cookie.value()});
          }) {}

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
