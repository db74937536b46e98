#pragma once

#include <QImage>

#include "scene/sim/camera.h"

// Equirectangular pictures. Those of linear light are QImages of half floats.
namespace storm {

/// The side that each of the six faces needs for a panorama of this size.
int faceSideFor(QSize panorama);
/// Fills the part of `sphere` that one face sees. See `cubeFaceOf`.
void pasteFace(QImage& sphere, const QImage& light, int face);
/// A small copy, with the mean of the light.
QImage shrunk(const QImage& light, int widest);
/// A PNG or a JPEG with the XMP that makes viewers show it as a sphere.
QByteArray taggedAsPanorama(QByteArray file, QSize size);

}  // namespace storm
