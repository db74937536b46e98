#pragma once

#include <QColor>

namespace storm::theme {

inline constexpr QColor window = {0x1e, 0x22, 0x27};
inline constexpr QColor well = {0x15, 0x18, 0x1c};
inline constexpr QColor control = {0x2b, 0x31, 0x38};
inline constexpr QColor hover = {0x35, 0x3c, 0x45};
inline constexpr QColor fill = {0x36, 0x53, 0x66};
inline constexpr QColor text = {0xd8, 0xde, 0xe4};
inline constexpr QColor quiet = {0x8d, 0x97, 0xa1};
inline constexpr QColor accent = {0x62, 0xb4, 0xd8};
/// Marks what differs from the saved preset.
inline constexpr QColor changed = {0xf0, 0xa8, 0x4c};
/// Marks a term or a value that is the user's, and does not follow the dial.
inline constexpr QColor own = {0x8f, 0xdc, 0xa8};
/// Marks a value that a remote control holds.
inline constexpr QColor remote = {0xd0, 0x8c, 0xf0};
inline constexpr QColor warning = {0xf0, 0x60, 0x50};
inline constexpr QColor key = {0xf2, 0xcd, 0x60};
inline constexpr QColor flash = {0xe8, 0xe0, 0xa0};

inline constexpr double cornerRadius = 3;

/// Gives the whole application its dark look.
void apply();

}  // namespace storm::theme
