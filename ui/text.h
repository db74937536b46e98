#pragma once

#include <QString>
#include <string_view>

namespace storm {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A tooltip that shows `text` as it is. Qt would otherwise guess whether it is HTML.
inline QString plainTip(const QString& text) { return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>"; }

/// The text of a menu item that shows `text` as it is, with no mnemonic and no shortcut column.
inline QString plainItem(const QString& text) { return text.simplified().replace('&', "&&"); }

}  // namespace storm
