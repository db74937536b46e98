#include "scene/files/model_file.h"

#include "scene/base/parallel.h"
#include "scene/files/atomic_file.h"
#include "scene/files/files.h"
#include "scene/files/png_text.h"
#include "scene/model/gltf_reader.h"
#include "scene/model/gltf_writer.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <cstring>

namespace storm {
namespace {

/// Reads the files of one model, and counts their size.
class ModelFolder {
public:
    explicit ModelFolder(const QString& mainFile) : mainFile_(mainFile), folder_(QFileInfo(mainFile).absolutePath()) {}

    Model readModel() {
        Model model = readGltf(read(mainFile_, "the model"), std::bind_front(&ModelFolder::readNamed, this));
        model.files = files;
        return model;
    }

    /// Those that have been read so far.
    std::vector<std::string> files;

private:
    /// `label` is what a message calls it.
    std::vector<std::uint8_t> read(const QString& path, const std::string& label) {
        const QFileInfo info(path);
        if (!info.isFile()) throw ModelError(label + (info.exists() ? " is not a regular file" : " is missing"));
        const auto size = static_cast<std::size_t>(info.size());
        total_ += size;
        if (total_ > maxModelBytes) throw ModelError("it is larger than 256 MiB, the most that a model may be");
        QFile file(path);
        std::vector<std::uint8_t> bytes(size);
        if (!file.open(QIODevice::ReadOnly) ||
            file.read(reinterpret_cast<char*>(bytes.data()), info.size()) != info.size())
            throw ModelError(label + " cannot be read: " + file.errorString().toStdString());
        files.push_back(QDir::cleanPath(path).toStdString());
        return bytes;
    }

    std::vector<std::uint8_t> readNamed(const std::string& uri) {
        const QString name = QString::fromStdString(uri).replace('\\', '/');
        const std::string label = "its file " + name.left(120).toStdString();
        const QString path = QDir::cleanPath(folder_.filePath(name));
        // The name is judged before the disk is asked about it. A link could still lead outside.
        const bool isOutside = name.contains(':') || name.startsWith('/') || QDir::cleanPath(name).startsWith("../") ||
                               (QFileInfo::exists(path) && QDir(folder_.canonicalPath())
                                                               .relativeFilePath(QFileInfo(path).canonicalFilePath())
                                                               .contains(QRegularExpression(R"(^(\.\./|.:|/))")));
        if (isOutside) throw ModelError(label + " is outside the model's own folder, and so is not read");
        return read(path, label);
    }

    QString mainFile_;
    QDir folder_;
    std::size_t total_ = 0;
};

void decodeImage(ModelImage& image, int maxSide) {
    constexpr int longestSide = 8192;
    QByteArray bytes = withoutCompressedText(
        QByteArray::fromRawData(reinterpret_cast<const char*>(image.encoded.data()), std::ssize(image.encoded)));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, image.isPng() ? "png" : "jpeg");
    const QSize size = reader.size();
    if (size.width() > longestSide || size.height() > longestSide)
        throw ModelError(image.name + " is more than 8192 pixels wide or high, the most that a texture may be");
    if (size.width() > maxSide || size.height() > maxSide) reader.setScaledSize(size.boundedTo({maxSide, maxSide}));
    const QImage decoded = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (decoded.isNull()) throw ModelError(image.name + " cannot be decoded: " + reader.errorString().toStdString());
    image.size = {decoded.width(), decoded.height()};
    const auto* pixels = reinterpret_cast<const glm::u8vec4*>(decoded.constBits());
    image.pixels.assign(pixels, pixels + decoded.sizeInBytes() / 4);
}

std::shared_ptr<const Model> withDecodedImages(Model model) {
    // One image may need 256 MiB while it is decoded.
    constexpr unsigned maxThreads = 4;
    parallelFor(
        model.images.size(), [&](std::size_t i) { decodeImage(model.images[i], model.maxImageSide()); }, maxThreads);
    return std::make_shared<const Model>(std::move(model));
}

template <class Load>
std::shared_ptr<const Model> blamingModel(const QString& name, Load load) {
    try {
        return withDecodedImages(load());
    } catch (const ModelError& error) {
        throw ModelError(name.toStdString() + ": " + error.what());
    }
}

std::vector<std::string> filesNamedBy(const QString& mainFile) {
    ModelFolder folder(mainFile);
    try {
        return folder.readModel().files;
    } catch (const ModelError&) {
        // A broken model does not stop an export that has no ship in it.
        return folder.files;
    }
}

/// The contents of each file of a model, by its path from the model's folder.
std::vector<std::pair<QString, QByteArray>> filesOf(const Model& model, const QString& name) {
    if (model.files.empty())
        return {{QFileInfo(name).completeBaseName() + ".glb", QByteArray::fromStdString(writeGlb(model))}};
    const QDir source = QFileInfo(QString::fromStdString(model.files.front())).dir();
    std::vector<std::pair<QString, QByteArray>> files;
    files.reserve(model.files.size());
    for (const std::string& file : model.files)
        files.emplace_back(source.relativeFilePath(QString::fromStdString(file)),
                           contentsOf(QString::fromStdString(file)));
    return files;
}

}  // namespace

bool isModelName(const QString& path) {
    return path.endsWith(".glb", Qt::CaseInsensitive) || path.endsWith(".gltf", Qt::CaseInsensitive);
}

std::shared_ptr<const Model> loadModel(const QString& path) {
    return blamingModel(path, [&] { return ModelFolder(path).readModel(); });
}

std::shared_ptr<const Model> decodeModel(const QByteArray& bytes, const QString& name) {
    return blamingModel(name + ": its model", [&] {
        return readGltf({reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())});
    });
}

QString describeOmissions(const Model& model) {
    QStringList omissions;
    for (const std::string& omission : model.omissions) omissions << QString::fromStdString(omission);
    return omissions.isEmpty() ? QString() : "These parts of the model are left out: " + omissions.join("; ") + ".";
}

QString modelPathOf(const Preset& preset) {
    if (preset.ship.model.empty()) return {};
    const QString stored = QString::fromStdString(preset.ship.model).replace('\\', '/');
    const QString folder = QString::fromStdString(preset.modelLink.folder);
    return QDir::cleanPath(QDir::isAbsolutePath(stored) || folder.isEmpty() ? absolutePath(stored)
                                                                            : folder + '/' + stored);
}

QStringList modelFilesOf(const Preset& preset) {
    const QString path = modelPathOf(preset);
    if (path.isEmpty()) return {};
    QStringList paths = {path};
    for (const std::string& file : preset.modelLink.loaded ? preset.modelLink.loaded->files : filesNamedBy(path))
        paths << QString::fromStdString(file);
    return paths;
}

bool hasModelFromPage(const Preset& preset) {
    return preset.modelLink.loaded && preset.modelLink.loaded->files.empty();
}

Preset withModelFile(Preset preset, const QString& path) {
    preset.ship.model = path.toStdString();
    preset.modelLink = {};
    return preset;
}

Preset withModel(Preset preset) {
    if (!preset.ship.model.empty() && !preset.modelLink.loaded)
        preset.modelLink.loaded = loadModel(modelPathOf(preset));
    return preset;
}

Preset withModelFolder(Preset preset, const QString& folder) {
    if (!preset.ship.model.empty()) preset.modelLink.folder = folder.toStdString();
    return preset;
}

Preset withModelPathFrom(Preset preset, const QString& folder) {
    const QString path = modelPathOf(preset);
    if (path.isEmpty() || (!folder.isEmpty() && folder.toStdString() == preset.modelLink.folder)) return preset;
    preset.ship.model = (folder.isEmpty() ? path : QDir(folder).relativeFilePath(path)).toStdString();
    preset.modelLink.folder = folder.toStdString();
    return preset;
}

QString copyModel(const Model& model, const QString& name, const QString& folder) {
    const auto files = filesOf(model, name);
    const QFileInfo main(files.front().first);
    for (int attempt = 1;; ++attempt) {
        // A model of several files gets a folder of its own.
        const QString stem = main.completeBaseName() + (attempt == 1 ? "" : "-" + QString::number(attempt));
        const auto targetOf = [&](const QString& file) {
            return QDir(folder).filePath(files.size() == 1 ? stem + '.' + main.suffix() : stem + '/' + file);
        };
        const auto isTaken = [&](const auto& file) {
            const QFileInfo target(targetOf(file.first));
            return target.exists() && !(target.isFile() && contentsOf(target.filePath()) == file.second);
        };
        if (std::ranges::any_of(files, isTaken)) continue;
        for (const auto& [file, bytes] : files) {
            QDir().mkpath(QFileInfo(targetOf(file)).path());
            writeOutput(targetOf(file), bytes);
        }
        return targetOf(main.filePath());
    }
}

}  // namespace storm
