#include "scene/export/spherical.h"

#include <QFile>
#include <QtEndian>
#include <bit>
#include <vector>

namespace storm {
namespace {

/// A box of an MP4 or a MOV, or an element of a WebM, by its places in the file. One that is missing has no type.
struct Node {
    QByteArray type = {};
    qint64 start = 0;
    qint64 body = 0;
    qint64 end = 0;
};

QByteArray bytesAt(QIODevice& file, qint64 place, qint64 count) { return file.seek(place) ? file.read(count) : ""; }

bool writeAt(QIODevice& file, qint64 place, const QByteArray& bytes) {
    return file.seek(place) && file.write(bytes) == bytes.size();
}

qint64 numberIn(const QByteArray& bytes) {
    quint64 number = 0;
    for (const char byte : bytes) number = number << 8U | static_cast<quint8>(byte);
    return static_cast<qint64>(number);
}

QByteArray bytesFor(qint64 number, qint64 width) {
    QByteArray bytes(sizeof(number), '\0');
    qToBigEndian(number, bytes.data());
    return bytes.right(width);
}

Node boxAt(QIODevice& file, qint64 start) {
    const QByteArray head = bytesAt(file, start, 16);
    const bool isLarge = numberIn(head.left(4)) == 1;
    const qint64 size = numberIn(isLarge ? head.mid(8) : head.left(4));
    if (size < 8 || size > file.size() - start) return {};
    return {head.mid(4, 4), start, start + (isLarge ? 16 : 8), start + size};
}

/// An element's type and its size each say how many bytes they take by their leading zeros.
Node elementAt(QIODevice& file, qint64 start) {
    const QByteArray head = bytesAt(file, start, 12).leftJustified(12, '\0');
    const auto widthAt = [&](int place) { return std::countl_zero(static_cast<quint8>(head[place])) + 1; };
    const int typeWidth = widthAt(0);
    const int sizeWidth = widthAt(typeWidth);
    if (typeWidth > 4 || sizeWidth > 8) return {};
    const qint64 body = start + typeWidth + sizeWidth;
    return {head.left(typeWidth), start, body,
            body + numberIn(head.mid(typeWidth, sizeWidth)) - (qint64{1} << (7 * sizeWidth))};
}

/// Goes down from `parent`, each time into the first node of the type.
Node descend(QIODevice& file, Node parent, const QByteArrayList& types, Node (*nodeAt)(QIODevice&, qint64)) {
    for (const QByteArray& type : types) {
        Node child = {.end = parent.body};
        while (child.type != type) {
            if (child.end >= parent.end) return {};
            child = nodeAt(file, child.end);
            if (child.type.isEmpty() || child.end > parent.end) return {};
        }
        parent = child;
    }
    return parent;
}

/// Takes out `room` and puts `tag`, which is as large, at `place`. Only what lies between the two moves.
bool trade(QIODevice& file, const Node& room, qint64 place, const QByteArray& tag) {
    if (place >= room.end) return writeAt(file, room.start, bytesAt(file, room.end, place - room.end) + tag);
    return writeAt(file, place, tag + bytesAt(file, place, room.start - place));
}

QByteArray boxOf(const char* type, const QByteArray& body) { return bytesFor(8 + body.size(), 4) + type + body; }

/// The zeros are versions and flags, a pose with no turn, and bounds that crop nothing.
QByteArray sphericalBox() {
    const auto zeros = [](qsizetype count) { return QByteArray(count, '\0'); };
    return boxOf("sv3d", boxOf("svhd", zeros(4) + "Stormahead" + zeros(1)) +
                             boxOf("proj", boxOf("prhd", zeros(16)) + boxOf("equi", zeros(20))));
}

/// Projection, which holds a ProjectionType of 1.
QByteArray projectionElement() { return "\x76\x70\x84\x76\x71\x81\x01"; }

bool tagBoxes(QIODevice& file) {
    const QByteArray tag = sphericalBox();
    const Node track = descend(file, {.end = file.size()}, {"moov", "trak"}, boxAt);
    const Node room = descend(file, track, {"udta"}, boxAt);
    std::vector<Node> holders;
    for (Node holder = track; const char* type : {"mdia", "minf", "stbl", "stsd"})
        holders.push_back(holder = descend(file, holder, {type}, boxAt));
    if (room.end - room.start != tag.size() || holders.back().type.isEmpty()) return false;

    // The tag goes in the first sample entry, after its fixed fields and the codec's own box.
    constexpr qint64 versionAndCount = 8;
    constexpr qint64 fixedFields = 78;
    const Node entry = holders.emplace_back(boxAt(file, holders.back().body + versionAndCount));
    if (entry.end < entry.body + fixedFields) return false;
    const Node first = boxAt(file, entry.body + fixedFields);
    for (const Node& holder : holders) {
        if (!writeAt(file, holder.start, bytesFor(holder.end - holder.start + tag.size(), 4))) return false;
    }
    return trade(file, room, first.type == "avcC" ? first.end : entry.body + fixedFields, tag);
}

bool tagElements(QIODevice& file) {
    const QByteArray tag = projectionElement();
    const auto find = [&](const Node& parent, const QByteArrayList& types) {
        return descend(file, parent, types, elementAt);
    };
    const Node whole = {.end = file.size()};
    const Node version = find(whole, {"\x1a\x45\xdf\xa3", "\x42\x87"});                // EBML, DocTypeVersion
    const Node track = find(whole, {"\x18\x53\x80\x67", "\x16\x54\xae\x6b", "\xae"});  // Segment, Tracks, TrackEntry
    const Node room = find(track, {QByteArray::fromHex("536e")});                      // Name
    const Node video = find(track, {"\xe0"});
    if (room.end - room.start != tag.size() || video.type.isEmpty() || version.type.isEmpty()) return false;

    const qint64 width = video.body - video.start - 1;
    const qint64 marker = qint64{1} << (7 * width);
    const qint64 size = video.end - video.body + tag.size();
    // Projection came with version 4.
    return size < marker - 1 && writeAt(file, version.end - 1, "\x04") &&
           writeAt(file, video.start + 1, bytesFor(marker + size, width)) && trade(file, room, video.end, tag);
}

}  // namespace

QStringList roomForSphericalTag(const QString& format) {
    // A title gets the header of a Name element, or those of a udta box and a name box.
    const qsizetype length = format == "webm" ? projectionElement().size() - 3 : sphericalBox().size() - 16;
    return {"-metadata:s:v", "title=" + QString(length, '-')};
}

bool tagAsSpherical(const QString& path, const QString& format) {
    QFile file(path);
    return file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && (format == "webm" ? tagElements : tagBoxes)(file);
}

}  // namespace storm
