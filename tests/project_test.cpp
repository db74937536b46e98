#include <QDirIterator>
#include <QRegularExpression>
#include <map>

#include "scene/preset/json/schema.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

/// Each folder, with those that it may include besides itself. It may also include all that they may.
const std::map<QString, QStringList> layers = {
    {"scene/base/", {}},
    {"scene/model/", {"scene/base/"}},
    {"scene/waves/", {"scene/base/"}},
    {"scene/preset/", {"scene/waves/"}},
    {"scene/animation/", {"scene/preset/"}},
    {"scene/edit/", {"scene/animation/"}},
    {"scene/sim/", {"scene/animation/", "scene/model/"}},
    {"scene/play/", {"scene/sim/", "scene/edit/", "scene/render/quality.h"}},
    {"scene/audio/", {"scene/play/"}},
    {"scene/assets/", {"scene/sim/"}},
    {"scene/render/", {"scene/assets/", "opengl"}},
    {"opengl", {"scene/render/gl/"}},
    {"scene/platform/", {"qt"}},
    {"scene/files/", {"scene/model/", "scene/edit/", "scene/platform/", "scene/render/quality.h"}},
    {"scene/export/", {"scene/files/", "scene/render/", "scene/audio/"}},
    {"ui/", {"scene/export/"}},
    {"app/web/", {"scene/render/", "scene/audio/"}},
    {"app/", {"ui/"}},
};

/// The folder of the table that a file is in, or nothing. The platform's files for OpenGL count as one of their own.
QString layerOf(const QString& path) {
    if (path.contains(QRegularExpression(R"(^scene/platform/(\w+/)?(headless|opengl)\.)"))) return "opengl";
    QString found;
    for (const auto& [folder, uses] : layers) found = path.startsWith(folder) ? folder : found;
    return found;
}

bool mayInclude(const QString& layer, const QString& name) {
    if (!layers.contains(layer)) return layer == "qt" ? name.startsWith('Q') : name.startsWith(layer);
    return layerOf(name) == layer ||
           std::ranges::any_of(layers.at(layer), [&](const QString& used) { return mayInclude(used, name); });
}

/// The first include that the file at `path` may not have.
QString forbiddenInclude(const QString& path, const QString& source) {
    const QString layer = layerOf(path);
    for (const auto& include : QRegularExpression(R"(#\s*include\s*["<]([^">]+))").globalMatch(source)) {
        QString name = include.captured(1);
        const bool isOursOrQt = name.contains(QRegularExpression("^(Q|(scene|ui|app|tests)/)"));
        const bool isGl = name.contains(QRegularExpression(R"(^(GL|EGL|GLES\d)/)"));
        if (name.contains("..") || (isOursOrQt && !mayInclude(layer, name)) ||
            (isGl && layer != "scene/render/" && layer != "opengl"))
            return name;
    }
    return {};
}

void writeTool(const Folder& tools, const QString& name, const QByteArray& script) {
    QFile::setPermissions(tools.write(name, "#!/bin/sh\n" + script), QFile::ReadOwner | QFile::ExeOwner);
}

/// Runs a copy of the lint on a small tree. Its clang-tidy prints each source that it is given, and finds fault with
/// bad.cpp. The other tools do nothing.
Outcome lintSmallTree(const QStringList& arguments) {
    const Folder tree;
    for (const QString file :
         {"app/a.cpp", "scene/render/a.cpp", "scene/platform/linux/a.cpp", "scene/platform/windows/a.cpp",
          "tests/render/a.cpp", "tests/app/web/a.cpp", "ui/view/a.cpp", "ui/panels/bad.cpp", "app/web/a.cpp",
          "scripts/lint", "build/emscripten/lib/emscripten-4/cache/sysroot/include/emscripten.h"}) {
        QDir(tree.path()).mkpath(QFileInfo(file).path());
        tree.write(file, file == "scripts/lint" ? contentsOf(SOURCE_DIR "/scripts/lint") : "glClear");
    }
    tree.write("scripts/common.sh",
               contentsOf(SOURCE_DIR "/scripts/common.sh") +
                   "install_missing() { :; }; build() { :; }; copy_headers() { mkdir $1/include; }");
    for (const char* name : {"clang-format", "pkg-config", "x86_64-w64-mingw32-g++-posix"}) writeTool(tree, name, "");
    writeTool(tree, "clang-tidy-22", "grep -o '[a-z/]*[.]cpp' $2; ! grep -q bad.cpp $2");
    return run("bash", QStringList{"-c", R"(PATH=$0:$PATH bash "$0/scripts/lint" "$@" | sort; exit "${PIPESTATUS[0]}")",
                                   tree.path()} +
                           arguments);
}

}  // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void foldersIncludeOnlyThoseBefore() {
        const QDir root(SOURCE_DIR);
        for (const QString& folder : QStringList{"scene", "ui", "app"}) {
            QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                const QString path = files.next();
                QVERIFY2(!layerOf(root.relativeFilePath(path)).isEmpty(), qPrintable(path + " is in no layer"));
                const QString forbidden = forbiddenInclude(root.relativeFilePath(path), contentsOf(path));
                QVERIFY2(forbidden.isEmpty(), qPrintable(path + " includes " + forbidden));
            }
        }
    }

    void aWrongIncludeIsNoticed() {
        for (const auto& [path, name] : std::initializer_list<std::pair<QString, QString>>{
                 {"scene/sim/a.h", "scene/render/gl/gl.h"},
                 {"scene/sim/a.h", "scene/platform/opengl.h"},
                 {"scene/audio/a.h", "QString"},
                 {"scene/render/a.h", "scene/platform/files.h"},
                 {"ui/a.h", "GL/gl.h"},
                 {"scene/waves/a.h", "scene/preset/preset.h"},
                 {"scene/render/a.h", "scene/audio/voices.h"},
                 {"app/a.h", "app/web/a.h"},
                 {"app/web/a.cpp", "scene/export/page.h"},
                 {"app/web/a.cpp", "QString"},
                 {"scene/platform/linux/headless.cpp", "QString"},
                 {"scene/platform/windows/files.cpp", "scene/base/clock.h"}}) {
            QCOMPARE(forbiddenInclude(path, "#include <vector>\n#include \"" + name + '"'), name);
        }
    }

    void theLintChecksWhatIsNamed() {
        for (const char* name : {"view", "ui/view", "./ui/view/", "view/a.cpp"}) {
            const Outcome outcome = lintSmallTree({name});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QCOMPARE(outcome.out, "ui/view/a.cpp\n");
        }
        QCOMPARE(lintSmallTree({"render", "web"}).out,
                 "app/web/a.cpp\nscene/render/a.cpp\ntests/app/web/a.cpp\ntests/render/a.cpp\n");
        const Outcome all = lintSmallTree({});
        QCOMPARE(all.out.count('\n'), 9);
        QVERIFY(all.status != 0);
    }

    void theLintRefusesWhatNamesNoSource() {
        for (const QStringList& names : {QStringList{"vie"}, {"nosuch", "view"}, {"view", "scripts"}, {""}}) {
            const Outcome outcome = lintSmallTree(names);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, "names no .cpp file");
        }
    }

    void aPackageThatAnotherProvidesIsNotInstalled() {
        const Folder tools;
        for (const auto& [name, script] :
             {std::pair("dpkg-query", "echo 'installed qt6-base-dev other, libqt6opengl6-dev (= 6.8) '"),
              {"apt-get", "echo apt-get $*"},
              {"sudo", "exec \"$@\""}}) {
            writeTool(tools, name, script);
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
