#include "scene/export/references.h"

#include <QRect>
#include <QTransform>
#include <algorithm>
#include <cstdlib>

#include "scene/render/gl/driver.h"
#include "scene/sim/simulation.h"

namespace storm {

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

QString Reference::name() const {
    return preset + '-' + QString::fromStdString(std::string(nameOf(quality))) + (isMoving ? "-moving" : "");
}

double Reference::differenceTo(const QImage& drawn) const {
    const QImage held(":/scene/export/references/" + name() + ".png");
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
        all.push_back({"gale", quality, true});
    }
    all.push_back({"gale", Quality::Film});
    return all;
}

QImage ReferenceRenderer::render(const Reference& reference, const Preset& preset) {
    const QSize size = Reference::size;
    if (!reference.isMoving) return stills_.render({preset, {Reference::time, {}, reference.quality}, size});

    // The frame long before makes the sky start afresh, and the rest are enough that it then comes from earlier ones.
    drawMoving(Simulation(preset, {100}).frame(), reference.quality, {size.width(), size.height()});
    constexpr int frames = 12;
    Simulation simulation(preset, {Reference::time - frames / 60.0});
    for (int left = frames; left >= 0; --left) {
        simulation.advanceTo(Reference::time - left / 60.0);
        drawMoving(simulation.frame(), reference.quality, {size.width(), size.height()});
    }
    QImage rowsFromBottom(size, QImage::Format_RGBX8888);
    offscreen_.read({rowsFromBottom.bits(), static_cast<std::size_t>(rowsFromBottom.sizeInBytes())});
    return rowsFromBottom.transformed(QTransform::fromScale(1, -1));
}

void ReferenceRenderer::drawMoving(const Frame& frame, Quality quality, glm::ivec2 size) {
    const RenderSettings settings = {.size = size, .quality = liveSettingsFor(quality), .history = History::Continues};
    moving_.draw(frame, settings, offscreen_.framebuffer(size));
    awaitDriver();
}

QImage asReference(const QImage& drawn) {
    return drawn.scaled(drawn.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace storm
