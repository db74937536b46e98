#include <QDirIterator>
#include <QRegularExpression>

#include "scene/params/schema.h"
#include "tests/support.h"

using namespace storm;
using namespace storm::test;

namespace {

const QStringList layers = {"scene/params/", "scene/sim/", "scene/audio/", "scene/model/",
                            "scene/render/", "scene/io/",  "ui/",          "app/"};

constexpr qsizetype renderLayer = 4;

/// These files of `system` are built into the renderer, and the others into a library on Qt alone.
bool isOfTheRenderer(const QString& path) {
    return path.startsWith("scene/render/") ||
           path.contains(QRegularExpression(R"(^system/(\w+/)?(headless|opengl)\.)"));
}

/// The last of the layers that a file may use, or -1.
qsizetype lastLayerFor(const QString& path) {
    if (isOfTheRenderer(path) || path.startsWith("web/")) return renderLayer;
    qsizetype layer = layers.size() - 1;
    while (layer >= 0 && !path.startsWith(layers[layer])) --layer;
    return layer;
}

/// The first include that the file at `path` may not have.
QString forbiddenInclude(const QString& path, const QString& source) {
    const qsizetype last = lastLayerFor(path);
    const bool hasQt = last > renderLayer || (path.startsWith("system/") && !isOfTheRenderer(path));
    for (const auto& include : QRegularExpression(R"(#\s*include\s*["<]([^">]+))").globalMatch(source)) {
        QString name = include.captured(1);
        const bool isQt = name.startsWith('Q') || (name.startsWith("system/") && !isOfTheRenderer(name));
        const bool isGl = name.contains(QRegularExpression(R"(^(GL|EGL|GLES\d)/)"));
        const bool isLater = name.startsWith("web/") ? !path.startsWith("web/") : lastLayerFor(name) > last;
        if (name.contains("..") || isLater || (isQt && !hasQt) || (isGl && !isOfTheRenderer(path))) return name;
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
         {"app/a.cpp", "scene/render/a.cpp", "system/linux/a.cpp", "system/windows/a.cpp", "tests/render/a.cpp",
          "tests/web/a.cpp", "ui/view/a.cpp", "ui/panels/bad.cpp", "web/a.cpp", "scripts/lint",
          "build/emscripten/lib/emscripten-4/cache/sysroot/include/emscripten.h"}) {
        QDir(tree.path()).mkpath(QFileInfo(file).path());
        tree.write(file, file == "scripts/lint" ? contentsOf(SOURCE_DIR "/scripts/lint") : "glClear");
    }
    tree.write("scripts/common.sh",
               contentsOf(SOURCE_DIR "/scripts/common.sh") +
                   "install_missing() { :; }; build() { :; }; copy_headers() { mkdir $1/include; }");
    for (const char* name : {"clang-format", "pkg-config", "x86_64-w64-mingw32-g++-posix"}) writeTool(tree, name, "");
    writeTool(tree, "clang-tidy", "grep -o '[a-z/]*[.]cpp' $2; ! grep -q bad.cpp $2");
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
        for (const QString& folder : layers + QStringList{"system/", "web/"}) {
            QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                const QString path = files.next();
                const QString forbidden = forbiddenInclude(root.relativeFilePath(path), contentsOf(path));
                QVERIFY2(forbidden.isEmpty(), qPrintable(path + " includes " + forbidden));
            }
        }
    }

    void aWrongIncludeIsNoticed() {
        for (const auto& [path, name] :
             std::initializer_list<std::pair<QString, QString>>{{"scene/sim/a.h", "scene/render/gl.h"},
                                                                {"scene/sim/a.h", "system/opengl.h"},
                                                                {"scene/audio/a.h", "QString"},
                                                                {"scene/render/a.h", "system/files.h"},
                                                                {"ui/a.h", "GL/gl.h"},
                                                                {"app/a.h", "web/a.h"},
                                                                {"web/a.cpp", "scene/io/shot.h"},
                                                                {"web/a.cpp", "QString"},
                                                                {"system/linux/headless.cpp", "QString"},
                                                                {"system/windows/files.cpp", "scene/sim/clock.h"}}) {
            QCOMPARE(forbiddenInclude(path, "#include <vector>\n#include \"" + name + '"'), name);
        }
    }

    void theLintChecksWhatIsNamed() {
        for (const char* name : {"view", "ui/view", "./ui/view/", "view/a.cpp"}) {
            const Outcome outcome = lintSmallTree({name});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QCOMPARE(outcome.out, "ui/view/a.cpp\n");
        }
        QCOMPARE(lintSmallTree({"render", "web"}).out, "scene/render/a.cpp\ntests/render/a.cpp\nweb/a.cpp\n");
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
