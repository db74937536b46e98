#include <QDirIterator>
#include <QRegularExpression>

#include "scene/params/schema.h"
#include "tests/support.h"

using namespace storm;
using namespace storm::test;

namespace {

const QStringList layers = {"scene/params/", "scene/sim/", "scene/audio/", "scene/model/",
                            "scene/render/", "scene/io/",  "ui/",          "app/"};

/// The first include of a file in `layer` that it may not have.
QString forbiddenInclude(qsizetype layer, const QString& source) {
    for (const auto& include : QRegularExpression(R"(#\s*include\s*["<]([^">]+))").globalMatch(source)) {
        QString name = include.captured(1);
        const bool isQt = name.startsWith('Q');
        const bool isGl = name.startsWith("GL/") || name.startsWith("EGL/");
        const auto isIn = [&](const QString& later) { return name.startsWith(later); };
        if (name.contains("..") || std::ranges::any_of(layers.mid(layer + 1), isIn) || (layer < 5 && isQt) ||
            (layer != 4 && isGl))
            return name;
    }
    return {};
}

}  // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void foldersIncludeOnlyThoseBefore() {
        for (qsizetype layer = 0; layer < layers.size(); ++layer) {
            QDirIterator files(SOURCE_DIR "/" + layers[layer], {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                const QString path = files.next();
                const QString forbidden = forbiddenInclude(layer, contentsOf(path));
                QVERIFY2(forbidden.isEmpty(), qPrintable(path + " includes " + forbidden));
            }
        }
    }

    void aWrongIncludeIsNoticed() {
        QCOMPARE(forbiddenInclude(1, "#include \"scene/params/preset.h\"\n#include \"scene/render/gl.h\""),
                 "scene/render/gl.h");
        QCOMPARE(forbiddenInclude(2, "#include <QString>"), "QString");
    }

    void aPackageThatAnotherProvidesIsNotInstalled() {
        const Folder tools;
        for (const auto& [name, script] :
             {std::pair("dpkg-query", "echo 'installed qt6-base-dev other, libqt6opengl6-dev (= 6.8) '"),
              {"apt-get", "echo apt-get $*"},
              {"sudo", "exec \"$@\""}}) {
            QFile::setPermissions(tools.write(name, QByteArray("#!/bin/sh\n") + script),
                                  QFile::ReadOwner | QFile::ExeOwner);
        }
        const auto install = [&](const QString& packages) {
            const QString script = R"(PATH=$0:$PATH; source "$1"; install_missing )" + packages;
            return run("bash", {"-c", script, tools.path(), SOURCE_DIR "/scripts/common.sh"}).err;
        };
        QCOMPARE(install("qt6-base-dev libqt6opengl6-dev"), "");
        VERIFY_CONTAINS(install("libqt6opengl6-dev qt6-base"), "recommends qt6-base\n");
    }

    void theManualListsTheDeclaredParameters() {
        QVERIFY2(contentsOf(SOURCE_DIR "/docs/presets.md").contains(markdownTable().c_str()),
                 "run scripts/update-docs");
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
