#include "scene/files/files.h"

#include <sys/resource.h>

#include <QBuffer>
#include <QDir>
#include <QtEndian>
#include <csignal>

#include "scene/files/atomic_file.h"
#include "scene/files/png_text.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

QByteArray chunk(const QByteArray& type, const QByteArray& data) {
    QByteArray length(4, 0);
    qToBigEndian(static_cast<quint32>(data.size()), length.data());
    return length + type + data + "crc.";
}

QByteArray pngWith(const QByteArray& chunks) {
    return "\x89PNG\r\n\x1a\n" + chunk("IDAT", "pixels") + chunks + chunk("IEND", {});
}

const QByteArray key("Stormahead Preset", 18);

QByteArray deflated(const QByteArray& text) { return qCompress(text).mid(4); }

/// Has a folder take the name during the job, so that the last rename fails. Returns the message.
QString publishOverAFolder(const QString& path, bool isCheap) {
    AtomicFile draft(path);
    draft.write([](QIODevice& file) { return file.write("new") > 0; });
    QDir().mkdir(path);
    return refusalOf([&] { draft.publish(isCheap); });
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskLeavesTheOldFileWhole() {
        const Folder folder;
        const QString path = folder.write("storm.json", "old");
        rlimit usual = {};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny = {100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const QString message = refusalOf([&] { writeOutput(path, encodePreset({})); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(message, "storm.json: cannot be written");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(folder.entries(), {"storm.json"});
    }

    void theOldFileStandsUntilTheNewOneIsWhole() {
        const Folder folder;
        const QString path = folder.write("storm.json", "old");
        AtomicFile draft(path);
        draft.write([](QIODevice& file) { return file.write(QByteArray(1 << 20, 'x')) > 0; });
        // Another job there must not take it for a dead one's.
        prepareOutput(path);
        QCOMPARE(contentsOf(path), "old");
        draft.publish();
        QCOMPARE(contentsOf(path).size(), 1 << 20);
    }

    void aResultThatCannotBeMovedInIsKeptUnderAnotherName() {
        const Folder folder;
        folder.write("a-new.mp4", "another");
        const QString message = publishOverAFolder(folder.filePath("a.mp4"), false);
        VERIFY_CONTAINS(message, "a.mp4: cannot be written");
        QVERIFY2(message.endsWith("kept as " + folder.filePath("a-new-2.mp4")), qPrintable(message));
        // The next job there clears away only drafts.
        prepareOutput(folder.filePath("b.mp4"));
        QCOMPARE(folder.entries(), QStringList({"a-new-2.mp4", "a-new.mp4", "a.mp4"}));
        QCOMPARE(contentsOf(folder.filePath("a-new-2.mp4")), "new");
        QCOMPARE(contentsOf(folder.filePath("a-new.mp4")), "another");

        const QString longest = publishOverAFolder(folder.filePath(QString(251, 'a') + ".mp4"), false);
        QCOMPARE(contentsOf(longest.section("kept as ", 1)), "new");
    }

    void aSaveThatCannotBeMovedInLeavesNoSecondFile() {
        const Folder folder;
        const QString message = publishOverAFolder(folder.filePath("a.json"), true);
        QVERIFY2(message.contains("a.json: cannot be written") && !message.contains("kept"), qPrintable(message));
        QCOMPARE(folder.entries(), {"a.json"});
    }

    void aLockThatWasNeverFilledInIsClearedAway() {
        const Folder folder;
        for (const char* name : {"a.lock", "b.lock", "b"})
            QVERIFY(QFile(folder.filePath(".stormahead-draft-") + name).open(QIODevice::WriteOnly));
        prepareOutput(folder.filePath("a.mp4"));
        QCOMPARE(folder.entries(), {});
    }

    void savingKeepsASymbolicLink() {
        const Folder folder;
        const QString real = folder.write("real.json", "old");
        QVERIFY(QFile::link(real, folder.filePath("link.json")));
        writeOutput(folder.filePath("link.json"), "new");
        QVERIFY(QFileInfo(folder.filePath("link.json")).isSymLink());
        QCOMPARE(contentsOf(real), "new");
    }

    void whatIsNoFileIsRefused() {
        const Folder folder;
        VERIFY_CONTAINS(refusalOf([&] { loadPreset(folder.path()); }), "it is a folder");
        VERIFY_CONTAINS(refusalOf([&] { loadPreset("/dev/zero"); }), "1 MiB");
        QCOMPARE(run("mkfifo", {folder.filePath("pipe")}).status, 0);
        VERIFY_CONTAINS(refusalOf([&] { loadPreset(folder.filePath("pipe")); }), "it is empty");
        VERIFY_CONTAINS(refusalOf([&] { loadPreset("galee"); }), "no such file");
        VERIFY_CONTAINS(refusalOf([&] { writeOutput(folder.path(), "x"); }), "it is a folder");
        VERIFY_CONTAINS(refusalOf([&] { writeOutput(folder.filePath("no/such.json"), "x"); }), "cannot be written");
    }

    void aPngGivesBackItsShot() {
        const Folder folder;
        std::mt19937 random(6);
        const Preset preset = randomPreset(random);
        QImage image(4, 4, QImage::Format_RGB888);
        image.fill(0);
        embedPreset(image, preset, {12.345678901234, {20}, Quality::High, 2});
        QVERIFY(image.save(folder.filePath("renamed.json"), "png"));
        const LoadedPreset loaded = loadPreset(folder.filePath("renamed.json"));
        QVERIFY(loaded.preset == preset);
        QVERIFY(loaded.still->time == 12.345678901234 && loaded.still->loop == Loop{20});
        QVERIFY(loaded.still->quality == Quality::High && loaded.still->supersampling == 2);
        QVERIFY2(loaded.path.isEmpty(), "Save must never write JSON over a picture");
    }

    void textIsFoundHoweverAnotherProgramRewroteIt() {
        const Folder folder;
        const QByteArray text = QByteArray(R"({"seed": 7})").toBase64();
        for (const QByteArray& carrier : {chunk("tEXt", key + text), chunk("zTXt", key + '\0' + deflated(text)),
                                          chunk("iTXt", key + QByteArray("\0\0en\0k\0", 7) + text),
                                          chunk("iTXt", key + QByteArray("\1\0\0\0", 4) + deflated(text))}) {
            QCOMPARE(loadPreset(folder.write("a.png", pngWith(carrier))).preset.seed, 7U);
        }
    }

    void compressedTextIsLeftOutOfAPictureBeforeItIsDecoded() {
        const QByteArray text = deflated(QByteArray(1 << 20, 'A'));
        const QByteArray hostile =
            pngWith(chunk("zTXt", key + '\0' + text) + chunk("iTXt", key + QByteArray("\1\0\0\0", 4) + text));
        QCOMPARE(withoutCompressedText(hostile), pngWith({}));
        QCOMPARE(withoutCompressedText("not a PNG"), "not a PNG");
        QVERIFY(withoutCompressedText(pngWith("\xff\xff\xff\xffzTXt")).size() < pngWith({}).size());
    }

    void badPngsAreRefused() {
        const Folder folder;
        const auto refusal = [&](const QByteArray& bytes) {
            return refusalOf([&] { loadPreset(folder.write("a.png", bytes)); });
        };
        VERIFY_CONTAINS(refusal(pngWith({})), "may have stripped it");
        VERIFY_CONTAINS(refusal(pngWith(chunk("zTXt", key + '\0' + deflated(QByteArray(20 << 20, 'A'))))), "1 MiB");
        VERIFY_CONTAINS(refusal(pngWith(chunk("zTXt", key + "\1garbage"))), "damaged");
        VERIFY_CONTAINS(refusal(pngWith({}).chopped(14)), "cut short");
        VERIFY_CONTAINS(refusal(pngWith("\xff\xff\xff\xfftEXt")), "damaged");
        VERIFY_CONTAINS(
            refusal(pngWith(chunk("tEXt", key + "e30=") + chunk("tEXt", QByteArray("Stormahead Moment\0[]", 20)))),
            "damaged");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
