#include "ui/input/physical_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>
#include <array>

#include "scene/platform/desktop.h"

namespace storm {
namespace {

/// What a US keyboard has in the place of this key, if the scene uses it.
int usKeyOf(const QKeyEvent& event) {
    static constexpr auto places = std::to_array<std::pair<quint32, Qt::Key>>(
        {{10, Qt::Key_1}, {11, Qt::Key_2},     {12, Qt::Key_3},           {13, Qt::Key_4},
         {14, Qt::Key_5}, {19, Qt::Key_0},     {20, Qt::Key_Minus},       {21, Qt::Key_Equal},
         {24, Qt::Key_Q}, {25, Qt::Key_W},     {26, Qt::Key_E},           {27, Qt::Key_R},
         {31, Qt::Key_I}, {32, Qt::Key_O},     {34, Qt::Key_BracketLeft}, {35, Qt::Key_BracketRight},
         {38, Qt::Key_A}, {39, Qt::Key_S},     {40, Qt::Key_D},           {41, Qt::Key_F},
         {44, Qt::Key_J}, {45, Qt::Key_K},     {46, Qt::Key_L},           {53, Qt::Key_X},
         {54, Qt::Key_C}, {55, Qt::Key_V},     {56, Qt::Key_B},           {57, Qt::Key_N},
         {58, Qt::Key_M}, {59, Qt::Key_Comma}, {60, Qt::Key_Period}});
    const auto* found =
        std::ranges::find(places, placeOfKey(event.nativeScanCode()), &std::pair<quint32, Qt::Key>::first);
    if (found != places.end()) return found->second;
    // On Dvorak, an L lies where the scene has no key, and must not act as the L that is elsewhere.
    const bool isMisplaced = placeOfKey(event.nativeScanCode()) > places.front().first &&
                             placeOfKey(event.nativeScanCode()) <= places.back().first + 1 &&
                             std::ranges::count(places, event.key(), &std::pair<quint32, Qt::Key>::second) > 0;
    return isMisplaced ? Qt::Key_unknown : event.key();
}

bool triggerShortcut(const QWidget* widget, QKeyCombination key) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        for (QAction* action : widget->actions()) {
            if (!action->isEnabled() || action->shortcut() != QKeySequence(key)) continue;
            action->trigger();
            return true;
        }
    }
    return false;
}

}  // namespace

PhysicalKeys::PhysicalKeys(QWidget& scene) : QObject(&scene), scene_(scene) { qApp->installEventFilter(this); }

bool PhysicalKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease) return false;
    // Each key comes to the window before it goes to a widget.
    QWidget* focus = QApplication::focusWidget();
    const auto& typed = *static_cast<QKeyEvent*>(event);
    if (!watched->isWindowType() || focus == nullptr || !isForScene(*focus, typed)) return false;

    // Accepting the override keeps what is printed on the key from firing a shortcut.
    event->accept();
    const QKeyCombination key(typed.modifiers() & Qt::ShiftModifier, static_cast<Qt::Key>(usKeyOf(typed)));
    if (type == QEvent::ShortcutOverride || (type == QEvent::KeyPress && triggerShortcut(focus, key))) return true;
    QKeyEvent physical(type, key.key(), key.keyboardModifiers(), {}, typed.isAutoRepeat());
    QApplication::sendEvent(focus, &physical);
    return true;
}

bool PhysicalKeys::isForScene(QWidget& focus, const QKeyEvent& event) const {
    const QWidget* window = focus.window();
    const bool isOurs = window == scene_.window() || window->inherits("QDockWidget");
    // Shift makes another mark of a digit, but leaves a letter what it is.
    const bool isLetter = usKeyOf(event) >= Qt::Key_A && usKeyOf(event) <= Qt::Key_Z;
    const Qt::KeyboardModifiers allowed = Qt::GroupSwitchModifier | (isLetter ? Qt::ShiftModifier : Qt::NoModifier);
    if (usKeyOf(event) == event.key() || (event.modifiers() & ~allowed) != 0 || !isOurs || focus.inherits("QMenuBar") ||
        QApplication::activePopupWidget() != nullptr)
        return false;

    // A widget that would take it as text gets what was typed.
    QKeyEvent offer(QEvent::ShortcutOverride, event.key(), Qt::NoModifier, event.text());
    offer.ignore();
    QApplication::sendEvent(&focus, &offer);
    return !offer.isAccepted() && !focus.testAttribute(Qt::WA_InputMethodEnabled);
}

}  // namespace storm
