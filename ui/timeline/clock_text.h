#pragma once

#include <QString>
#include <QStringList>
#include <cmath>
#include <optional>

namespace storm {

/// Such as "01:22.50".
inline QString clockText(double time) {
    const auto hundredths = static_cast<qint64>(std::abs(time) * 100 + 1e-6);
    const auto digits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    return (time < 0 ? "−" : "") + digits(hundredths / 6000) + ":" + digits(hundredths / 100 % 60) + "." +
           digits(hundredths % 100);
}

/// Reads "22", "22,5 s", "0:22" or "1:02:03".
inline std::optional<double> timeFrom(QString text) {
    double time = 0;
    for (const QString& part : text.remove('s').replace(',', '.').split(':')) {
        bool isNumber = false;
        time = 60 * time + part.toDouble(&isNumber);
        if (!isNumber || !(time >= 0 && time <= 1e9)) return std::nullopt;
    }
    return time;
}

}  // namespace storm
