#include "scene/export/references.h"

#include <QRect>
#include <algorithm>
#include <cstdlib>

namespace storm {

namespace {

double meanDifference(const QImage& a, const QImage& b, QRect part) {
    double sum = 0;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            const QRgb one = a.pixel(x, y);
            const QRgb other = b.pixel(x, y);
            sum += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                   std::abs(qBlue(one) - qBlue(other));
        }
    }
    return sum / (3 * part.width() * part.height());
}

}  // namespace

QString Reference::fileName() const {
    return preset + '-' + QString::fromStdString(std::string(nameOf(quality))) + ".png";
}

double Reference::differenceTo(const QImage& drawn) const {
    const QImage held(":/scene/export/references/" + fileName());
    const QImage halved = asReference(drawn);
    if (held.size() != halved.size()) return 255;
    // The mean in the part where it is greatest, so that a small thing cannot hide in the whole.
    constexpr int side = 30;
    double worst = 0;
    for (int y = 0; y < held.height(); y += side) {
        for (int x = 0; x < held.width(); x += side)
            worst = std::max(worst, meanDifference(held, halved, QRect(x, y, side, side) & held.rect()));
    }
    return worst;
}

std::vector<Reference> references() {
    std::vector<Reference> all;
    for (const Quality quality : {Quality::Standard, Quality::Medium, Quality::High}) {
        for (const char* preset : {"gale", "dawn", "hurricane"}) all.push_back({preset, quality});
    }
    all.push_back({"gale", Quality::Film});
    return all;
}

QImage asReference(const QImage& drawn) {
    return drawn.scaled(drawn.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace storm
