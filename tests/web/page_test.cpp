#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "scene/io/page.h"
#include "scene/io/studio.h"
#include "tests/support.h"

using namespace storm;
using namespace storm::test;

class PageTest : public QObject {
    Q_OBJECT

    Folder folder_;
    Preset preset_ = loadPreset("gale").preset;

private slots:
    void initTestCase() {
        if (!QFile::exists(":/player/page.html")) {
            VERIFY_CONTAINS(refusalOf([] { pageOf({}); }), "scripts/build-web");
            QSKIP("this build has no web player");
        }
        preset_.name = "</title><script>alert(1)</script> @WASM@ \"Ægir\" &amp;";
        Preset withSecret = preset_;
        withSecret.foreign.push_back({"", "token", "\"secret\""});
        folder_.write("a.html", pageOf({withSecret, {7}}));
    }

    void aPageIsSmallAndGivesBackItsOwnKeysAlone() {
        QVERIFY(QFileInfo(folder_.filePath("a.html")).size() < 2'000'000);
        const LoadedPreset loaded = loadPreset(folder_.filePath("a.html"));
        QVERIFY(loaded.preset == preset_ && loaded.moment->time == 7 && loaded.path.isEmpty());
        VERIFY_CONTAINS(refusalOf([&] { loadPreset(folder_.write("b.html", "<!doctype html><p>Hello")); }),
                        "carries no whole preset");
    }

    void aBrowserShowsWhatRenderDoesAndPlaysOffline() {
        const Outcome outcome =
            run("node", {SOURCE_DIR "/tests/web/visit.mjs", folder_.filePath("a.html"), folder_.path()});
        const QJsonObject seen = QJsonDocument::fromJson(outcome.out).object();
        QVERIFY2(seen["loaded"].toString().startsWith("Drag") && seen["errors"].toArray().isEmpty() &&
                     seen["requests"].toArray().isEmpty(),
                 outcome.out + outcome.err.toUtf8());
        QCOMPARE(seen["title"].toString().toStdString(), preset_.name);

        const auto shown = [&](const QString& name) { return QImage(folder_.filePath(name + ".png")); };
        Studio studio;
        for (const Quality quality : {Quality::Standard, Quality::High})
            VERIFY_NEAR(difference(shown(nameOf(quality).data()), studio.shoot({preset_, {3, 0, quality}, {480, 270}})),
                        0, 2);
        VERIFY_CONTAINS(seen["lost"].toString(), "This is a still");
        QCOMPARE(difference(shown("restored"), shown("standard")), 0);
        QVERIFY(difference(shown("dragged"), shown("standard")) > 10);
        VERIFY_CONTAINS(seen["shot"].toString(), "hit");
        QVERIFY(seen["sounds"].toInt() > 3);
        VERIFY_CONTAINS(seen["withoutWebGl"].toString(), "does not offer WebGL 2");
    }
};

QTEST_GUILESS_MAIN(PageTest)
#include "page_test.moc"
