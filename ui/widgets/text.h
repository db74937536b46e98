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

/// The title of a window that shows `name` as it is. Qt takes "[*]" for its placeholder, and a doubled one for text.
inline QString plainTitle(const QString& name, bool isModified = false) {
    return name.left(120).replace("[*]", "[*][*]") + (isModified ? " *" : "") + " – Stormahead";
}

}  // namespace storm
