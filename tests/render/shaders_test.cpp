#include <QRegularExpression>

#include "scene/platform/headless.h"
#include "scene/render/gl/driver.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/shader_source.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

class ShadersTest : public QObject {
    Q_OBJECT

private slots:
    void everyShaderCompilesForTheDesktopAndTheWeb() {
        const Folder folder;
        QStringList paths;
        for (const ShaderFile& file : shaderFiles()) {
            if (file.name.ends_with(".glsl")) continue;
            QStringList macros;
            for (const auto& match :
                 QRegularExpression(R"(#ifn?def (\w+))").globalMatch(shaderSource(file.name, {}).c_str()))
                macros << match.captured(1);
            macros.removeDuplicates();
            for (int subset = 0; subset < 1 << macros.size(); ++subset) {
                QStringList on;
                for (int i = 0; i < macros.size(); ++i) on << ((subset >> i & 1) != 0 ? macros[i] : "");
                if (on.contains("PER_PIXEL_LIGHT") && !on.contains("PER_PIXEL_WAVES")) continue;
                for (const Dialect dialect : {Dialect::Desktop, Dialect::Web}) {
                    const QString name =
                        QString::number(paths.size()) + "-" + QString(file.name.data()).replace('/', '-');
                    paths << folder.write(name, shaderSource(file.name, on.join(' ').toStdString(), dialect).c_str());
                }
            }
        }
        QVERIFY(paths.size() > 40);
        const Outcome outcome = run("glslangValidator", QStringList("--quiet") + paths);
        QVERIFY2(outcome.status == 0,
                 withFileNames(outcome.out.mid(outcome.out.indexOf("ERROR") - 60).toStdString()).c_str());
    }

    /// Some Android drivers mishandle these, and Adreno's keep a member in 16 bits unless it says otherwise.
    void noShaderPassesAStructInOrOutAndEveryMemberIsPrecise() {
        const QRegularExpression passed(R"(\b(in|out|inout|VARYING) [A-Z][a-z]\w* \w)");
        const QRegularExpression imprecise(R"(struct \w+ \{[^}]*\n +(float|u?int|[iu]?vec\d|mat\d) )");
        for (const ShaderFile& file : shaderFiles()) {
            const QString source = shaderSource(file.name, {}, Dialect::Web).c_str();
            QCOMPARE(passed.match(source).captured() + imprecise.match(source).captured(), "");
        }
        QVERIFY(imprecise.match(shaderSource("sea/water.glsl", {}).c_str()).hasMatch());
    }

    void aMisspeltUniformIsAnError() {
        const HeadlessContext context;
        gl::Program program("lib/screen.vert", "post/average.frag");
        const gl::ActiveProgram active = program.use();
        active.set("weight", 0.5);
        VERIFY_CONTAINS(refusalOf([&] { active.set("wieght", 0.5); }), "wieght");
    }

    void anErrorNamesItsFileAndLine() {
        const HeadlessContext context;
        const auto lines = contentsOf(SOURCE_DIR "/shaders/objects/halo.frag").split('\n');
        // The macro empties a name in the first line of main.
        VERIFY_CONTAINS(refusalOf([] { gl::Program("lib/screen.vert", "objects/halo.frag").use({"squared"}); }),
                        "objects/halo.frag:" + QString::number(lines.indexOf("void main() {") + 2));
    }

    void aDeviceIsChosenByNumberOrName() {
        const std::vector<std::string> devices = graphicsDevices();
        for (const std::string& choice : {std::string("0"), devices.front().substr(1, 5)}) {
            const HeadlessContext context(choice);
            QCOMPARE(driverName(), devices.front());
        }
        VERIFY_CONTAINS(refusalOf([] { const HeadlessContext context("abacus"); }), devices.front().c_str());
    }
};

QTEST_GUILESS_MAIN(ShadersTest)
#include "shaders_test.moc"
