#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <csignal>

#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

/// Runs a script in `folder`, with the program as $0.
Outcome shell(const QString& script, const Folder& folder) {
    return run("bash", {"-c", script, PROGRAM}, folder.path());
}

/// Starts a render that lasts, and sends it `signal` once `awaited` has appeared.
Outcome interrupt(const QString& command, const QString& awaited, int signal, const Folder& folder) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start("bash", {"-c", "exec " + command, PROGRAM});
    const auto hasAppeared = [&] { return !folder.entries().filter(QRegularExpression(awaited)).isEmpty(); };
    if (!QTest::qWaitFor(hasAppeared, patience)) return {-1};
    kill(static_cast<pid_t>(process.processId()), signal);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, {}, process.readAllStandardError()};
}

const QString frames = R"("$0" render -o f%02d.png --size 64x36 --seconds 3 --quality standard)";

}  // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void theInputIsNeverTheOutput() {
        const Folder folder;
        QCOMPARE(shell(R"(echo {} > a.json; ln -s a.json link; ln a.json hard.mp4
                          "$0" render --size 8x8 --quality standard -o f1.png)",
                       folder)
                     .status,
                 0);
        const QByteArray picture = contentsOf(folder.filePath("f1.png"));
        for (const char* command :
             {"export a.json --format glsl -o a.json", "export a.json --format js -o link",
              "export /dev/stdin --format js -o ./a.json < a.json", "render a.json -o hard.mp4 --seconds 1",
              "render f1.png -o f1.png", "render f1.png -o f%d.png --seconds 1"}) {
            const Outcome outcome = shell(QString("\"$0\" ") + command, folder);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "it is the preset that is being read");
        }
        QCOMPARE(contentsOf(folder.filePath("a.json")), "{}\n");
        QCOMPARE(contentsOf(folder.filePath("f1.png")), picture);
        QCOMPARE(folder.entries().size(), 4);
    }

    void aModelsTextureIsNeverTheOutput() {
        const Folder folder;
        QJsonObject model = QJsonDocument::fromJson(contentsOf(SOURCE_DIR "/tests/files/seed.gltf")).object();
        model["images"] = QJsonArray{QJsonObject{{"uri", "hull.png"}}};
        folder.write("boat.gltf", QJsonDocument(model).toJson());
        QImage texture(2, 2, QImage::Format_RGB32);
        texture.fill(Qt::red);
        QVERIFY(texture.save(folder.filePath("hull.png")));
        const QByteArray before = contentsOf(folder.filePath("hull.png"));
        // Only the first of these needs the ship.
        for (const char* command : {"render", "export --format normal", "export --format js"}) {
            const Outcome outcome =
                shell(QString("\"$0\" %1 --set ship.model=boat.gltf -o hull.png").arg(command), folder);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "a file of its model");
        }
        QCOMPARE(contentsOf(folder.filePath("hull.png")), before);
    }

    void aReplacedFileKeepsItsModeAtTheEndOfItsLinks_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("render --size 16x16 --quality standard -o a.png") << "a.png";
        QTest::newRow("render --size 16x16 --seconds 0.03 -o %d.png") << "0.png";
        QTest::newRow("render --size 16x16 --seconds 0.03 -o a.mp4") << "a.mp4";
        QTest::newRow("render --size 16x16 --seconds 0.03 -o a.gif") << "a.gif";
        QTest::newRow("export --format js -o a.mjs") << "a.mjs";
    }
    void aReplacedFileKeepsItsModeAtTheEndOfItsLinks() {
        QFETCH(QString, name);
        const Folder folder;
        const Outcome outcome =
            shell("mkdir far; echo old > far/end; chmod 600 far/end; ln -s end far/link; ln -s far/link " + name +
                      "; \"$0\" " + QTest::currentDataTag() + " && stat -c %a far/end && ls -AF far",
                  folder);
        QCOMPARE(outcome.out, "600\nend\nlink@\n");
        QVERIFY(contentsOf(folder.filePath("far/end")).size() > 50 && QFileInfo(folder.filePath(name)).isSymLink());
    }

    void aRenderOutlivesItsTerminal() {
        const Folder folder;
        QCOMPARE(interrupt("nohup " + frames, "^f01", SIGHUP, folder).status, 0);
        QCOMPARE(folder.entries().size(), 90);
        // The note on the loop goes to a pipe that nobody reads, and then to no stream at all.
        for (const char* stream : {"2> >(exit)", "2>&-"}) {
            const Folder other;
            QCOMPARE(
                shell(QString(R"(exec %1; sleep 0.2; "$0" render -o %d.png --size 8x8 --seconds 20 --loop --frames 0)")
                          .replace("%1", stream),
                      other)
                    .status,
                0);
            QVERIFY(!QImage(other.filePath("0.png")).isNull());
        }
    }

    void aCancelledRenderSaysHowToFinishIt() {
        const Folder folder;
        const Outcome cancelled = interrupt(frames, "^f01", SIGINT, folder);
        QCOMPARE(cancelled.status, 1);
        const QString rest = "--frames " + QString::number(folder.entries().size()) + "-89";
        VERIFY_CONTAINS(cancelled.err, rest);
        QCOMPARE(shell(frames + " " + rest, folder).status, 0);
        QCOMPARE(folder.entries().size(), 90);
        VERIFY_CONTAINS(shell(frames + " --seconds 0.1", folder).err,
                        "87 older frames after it are still there, from f03.png");
    }

    void theNextJobClearsUpAfterAKill() {
        const Folder folder;
        interrupt(R"("$0" render -o a.mp4 --size 64x36 --seconds 600)", "^\\.", SIGKILL, folder);
        interrupt(frames, "^f01", SIGKILL, folder);
        QCOMPARE(shell(R"("$0" export --format js -o a.mjs)", folder).status, 0);
        QCOMPARE(folder.entries().filter(QRegularExpression("^\\.")), {});
        for (const QString& name : folder.entries().filter(".png")) QVERIFY(!QImage(folder.filePath(name)).isNull());
    }

    void aLimitIsNamedAndKeepsTheOldFile() {
        const Folder folder;
        for (const QString name : {"a.png", "a.jpg", "a.webm"}) {
            folder.write(name, "old");
            const QString sequence = name == "a.webm" ? " --seconds 0.3" : "";
            const Outcome outcome = shell(
                "ulimit -f 4; MESA_SHADER_CACHE_DISABLE=true \"$0\" render --quality standard --size 320x180 -o " +
                    name + sequence,
                folder);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "File too large");
            QVERIFY2(!outcome.err.contains("draft"), qPrintable(outcome.err));
            QCOMPARE(contentsOf(folder.filePath(name)), "old");
        }
        QCOMPARE(folder.entries().size(), 3);
    }

    void aLackOfMemoryIsReportedAndKeepsTheOldFile() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a limit on address space");
#endif
        const Folder folder;
        // Mesa crashes if it is the one to run out, so it gets room to spare, however many cores there are.
        const auto render = [&](const QString& options) {
            return shell(
                R"(ulimit -v 1500000; LP_NUM_THREADS=2 "$0" render --device llvmpipe --quality standard )" + options,
                folder);
        };
        // The light of either takes 2 GiB in one piece.
        for (const auto& [name, options] : {std::pair("a.exr", ""), {"a.png", " --projection equirect"}}) {
            const QString path = folder.write(name, "old");
            const Outcome outcome = render(QString("--size 16384x16384 -o ") + name + options);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "there is not enough memory");
            QCOMPARE(contentsOf(path), "old");
        }
        QCOMPARE(folder.entries(), QStringList({"a.exr", "a.png"}));
        QCOMPARE(render("--size 192x108 -o a.png").status, 0);
        QVERIFY(qGray(QImage(folder.filePath("a.png")).pixel(50, 25)) > 20);
    }

    // At these limits Mesa may run out first, and how the program then ends is not up to us: Mesa may even hang on
    // one of its own locks. What the program leaves is up to us.
    void aStarvedDriverNeverLeavesABlackPicture() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a limit on address space");
#endif
        const Folder folder;
        int failures = 0;
        for (const int limit : {360, 420, 470, 550}) {
            const QString path = folder.write("a.png", "old");
            const Outcome outcome = shell(
                QString(
                    R"(ulimit -v %1000; LP_NUM_THREADS=2 timeout -s KILL 20 "$0" render -o a.png --size 3840x2160 --quality standard)")
                    .replace("%1", QString::number(limit)),
                folder);
            failures += outcome.status == 1 ? 1 : 0;
            QVERIFY(outcome.status == 0 ? qGray(QImage(path).pixel(1000, 500)) > 20 : contentsOf(path) == "old");
        }
        QVERIFY(failures > 0);
    }

    void oddNamesAreWritten() {
        const Folder folder;
        for (const QString options :
             {"-o 50%done.png", "--seconds 0.03 -o :a.mp4", "--seconds 0.03 -o 50%done-%02d.png"})
            QCOMPARE(shell(R"("$0" render --size 16x16 --quality standard )" + options, folder).status, 0);
        QCOMPARE(folder.entries(), QStringList({"50%done-00.png", "50%done.png", ":a.mp4"}));
    }

    void aPictureCarriesOnlyOurOwnKeys() {
        const Folder folder;
        folder.write("a.json", R"({"$schema": "/home/me/s.json", "rain": {"token": "x"},
                                   "waves": [{"amplitude": 1, "kx": 0, "kz": 0, "omega": 1, "layer": 2}]})");
        QCOMPARE(
            stormahead({"render", "a.json", "--size=8x8", "--quality=standard", "-o", "a.png"}, folder.path()).status,
            0);
        const Preset bare = {.waves = {{1, 0, 0, 1}}};
        QVERIFY(loadPreset(folder.filePath("a.png")).preset == bare);
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
