#include "scene/export/wav.h"

#include <QDataStream>

#include "scene/audio/soundtrack.h"

namespace storm {

void writeSound(AtomicFile& output, const Preset& preset, const StillSettings& from, double seconds, bool isWav,
                const Progress& progress) {
    constexpr quint32 frameBytes = 4;
    const std::int64_t count = std::llround(seconds * sampleRate);
    output.write([&](QIODevice& file) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        if (const quint32 size = static_cast<quint32>(count) * frameBytes; isWav) {
            stream.writeRawData("RIFF", 4);
            stream << size + 36;
            stream.writeRawData("WAVEfmt ", 8);
            stream << quint32{16} << quint16{1} << quint16{2} << quint32{sampleRate} << sampleRate * frameBytes
                   << quint16{frameBytes} << quint16{16};
            stream.writeRawData("data", 4);
            stream << size;
        }
        std::int64_t done = 0;
        renderSound(preset, from.clock(), from.view, count, [&](std::span<const Stereo> samples) {
            for (const Stereo sample : samples)
                stream << static_cast<qint16>(std::lrint(32767 * sample.x))
                       << static_cast<qint16>(std::lrint(32767 * sample.y));
            done += std::ssize(samples);
            if (done < count && stream.device()->pos() < 1 << 18) return;
            file.write(bytes.constData(), stream.device()->pos());
            stream.device()->seek(0);
            if (progress) progress({static_cast<double>(done) / static_cast<double>(count)});
        });
        return true;
    });
}

}  // namespace storm
