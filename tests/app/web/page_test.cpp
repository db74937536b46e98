#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <glm/trigonometric.hpp>

#include "scene/animation/evaluator.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/export/page.h"
#include "scene/export/wallpaper.h"
#include "scene/play/camera_rig.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

/// Passes if two pictures differ by no more than the browser's driver and ours do.
#define VERIFY_ALIKE(one, other) VERIFY_NEAR(difference(one, other), 0, 2)

/// visit.mjs takes a browser through the pages once, and each test judges a part of what it saw.
class PageTest : public QObject {
    Q_OBJECT

    Folder folder_;
    Preset preset_ = loadPreset("gale").preset;
    /// Four seconds with a keyed camera and a strike, and black after them.
    Preset strike_ = animated(R"({"length": 4, "cues": [{"time": 1, "event": "lightning"}], "tracks": {
        "camera.azimuth": [{"time": 0, "value": 60}, {"time": 4, "value": 80}],
        "grade.fade": [{"time": 0, "value": 0, "ease": "hold"}, {"time": 4.2, "value": 1}]}})",
                              with({"rain.count=0", "grade.vignette=0", "camera.orbitSpeed=0"}, preset_));
    Preset ownShip_ = floating(openBoat(12), preset_);
    const QString family_ = "👨‍👩‍👧";
    std::optional<OffscreenRenderer> renderer_;
    QJsonObject seen_;

    [[nodiscard]] QString said(const char* key) const { return seen_[key].toString("(never seen)"); }
    [[nodiscard]] QImage shown(const QString& name) const { return QImage(folder_.filePath(name + ".png")); }

    QImage rendered(const Preset& preset, double time, QSize size = {480, 270}, Quality quality = Quality::Standard) {
        return renderer_->render({preset, {time, {}, quality}, size});
    }

    /// What `play` shows at `time`, after its camera has been moved at 3 s.
    QImage steered(const std::function<void(CameraRig&)>& move, double time = 3) {
        CameraRig rig(preset_.camera);
        rig.setClock(Clock().at(3));
        move(rig);
        Preset moved = preset_;
        moved.camera = rig.cameraAtStart(false);
        return rendered(moved, time);
    }

    static double brightnessOf(const QImage& image) {
        QImage black(image.size(), QImage::Format_RGB32);
        black.fill(Qt::black);
        return image.isNull() ? qQNaN() : difference(image, black);
    }

    /// Whether the two differ clearly within a few pixels of `place`.
    static bool differNear(QPoint place, const QImage& one, const QImage& other) {
        const QRect around(place - QPoint(8, 8), QSize(17, 17));
        return !one.isNull() && !other.isNull() && difference(one.copy(around), other.copy(around)) > 2;
    }

private slots:
    void initTestCase() {
        if (!QFile::exists(":/player/page.html")) {
            VERIFY_CONTAINS(refusalOf([] { pageOf({}); }), "scripts/build-web");
            QSKIP("this build has no web player");
        }
        preset_.name = "</title><script>alert(1)</script> @WASM@ \"Ægir\" &amp;";
        Preset withSecret = preset_;
        withSecret.foreign.push_back({"", "token", "\"secret\""});
        folder_.write("gale.html", pageOf({withSecret, {7}}));
        strike_.name = (QString("W").repeated(399) + family_).toStdString();
        strike_.description = (QString("A long tale. ").repeated(30) + family_.repeated(3)).toStdString();
        folder_.write("strike.html", pageOf({strike_}));
        folder_.write("voyage.html", pageOf({loadPreset("voyage").preset}));

        ownShip_.ship.model = "/home/someone/boat.glb";
        folder_.write("model.html", pageOf({ownShip_}));
        QCOMPARE(
            run("python3", {"-m", "zipfile", "-e", folder_.write("paper.zip", wallpaperOf({preset_})), folder_.path()})
                .status,
            0);

        const Outcome outcome = run("node", {SOURCE_DIR "/tests/app/web/visit.mjs", folder_.path()});
        seen_ = QJsonDocument::fromJson(outcome.out).object();
        QVERIFY2(!seen_.isEmpty(), outcome.out + outcome.err.toUtf8());
        renderer_.emplace();
    }

    void cleanupTestCase() { renderer_.reset(); }

    void aPageIsSmallAndGivesBackItsOwnKeysAlone() {
        QVERIFY(QFileInfo(folder_.filePath("gale.html")).size() < 2'000'000);
        const LoadedPreset loaded = loadPreset(folder_.filePath("gale.html"));
        QVERIFY(loaded.preset == preset_ && loaded.still->time == 7 && loaded.path.isEmpty());
        VERIFY_CONTAINS(refusalOf([&] { loadPreset(folder_.write("b.html", "<!doctype html><p>Hello")); }),
                        "carries no whole preset");
    }

    void aBrowserShowsWhatRenderDoesAndPlaysOffline() {
        QVERIFY2(said("loaded").startsWith("Drag") && seen_["errors"].toArray().isEmpty() &&
                     seen_["requests"].toArray().isEmpty(),
                 QJsonDocument(seen_).toJson(QJsonDocument::Compact));
        QCOMPARE(said("title").toStdString(), preset_.name);
        for (const Quality quality : {Quality::Standard, Quality::High})
            VERIFY_ALIKE(shown(nameOf(quality).data()), rendered(preset_, 3, {480, 270}, quality));
        QVERIFY(seen_["sounds"].toInt() > 3);
    }

    void aPageShowsItsModelAndGivesItBack() {
        VERIFY_ALIKE(shown("model"), rendered(ownShip_, 3, {480, 270}, Quality::High));
        const Preset loaded = loadPreset(folder_.filePath("model.html")).preset;
        QCOMPARE(loaded.ship.model, "boat.glb");
        VERIFY_NEAR(difference(rendered(loaded, 3), rendered(ownShip_, 3)), 0, 0.05);
    }

    void aWallpaperHasItsManifestsAndRestsWhenItIsTold() {
        QCOMPARE(QJsonDocument::fromJson(contentsOf(folder_.filePath("LivelyInfo.json")))["FileName"].toString(),
                 "index.html");
        QCOMPARE(
            QJsonDocument::fromJson(contentsOf(folder_.filePath("project.json")))["title"].toString().toStdString(),
            preset_.name);
        QCOMPARE(said("wallpaper"), "none: draws, rests, draws, rests, draws, rests");
    }

    void withoutGraphicsItShowsAStillAndSaysWhy() {
        VERIFY_CONTAINS(said("lost"), "This is a still");
        QCOMPARE(difference(shown("restored"), shown("standard")), 0);
        VERIFY_CONTAINS(said("withoutWebGl"), "does not offer WebGL 2");
    }

    void aWrongValueInTheAddressIsIgnored() {
        // The page chooses its quality by the driver.
        const auto gap = [&](Quality quality) {
            return difference(shown("wrong-at-load"), rendered(preset_, 7, {480, 270}, quality));
        };
        VERIFY_NEAR(std::min(gap(Quality::Standard), gap(Quality::High)), 0, 2);
        for (const char* name : {"wrong-0", "wrong-1", "wrong-2"})
            QCOMPARE(difference(shown(name), shown("wrong-at-load")), 0);
    }

    void aChangeOfTheAddressActs() {
        QCOMPARE(said("changed"), "Pause 240");
        QVERIFY(difference(shown("standard"), shown("wrong-at-load")) > 5);
    }

    void zoomFollowsTheDistanceScrolled() {
        QCOMPARE(difference(shown("sideways"), shown("standard")), 0);
        VERIFY_ALIKE(shown("wheel"), steered([](CameraRig& rig) { rig.zoom(0.9); }));
        VERIFY_NEAR(difference(shown("trackpad"), shown("wheel")), 0, 0.1);
    }

    void dragsLookPanAndPinch() {
        QVERIFY(difference(shown("dragged"), shown("standard")) > 10);
        VERIFY_NEAR(difference(shown("middle-dragged"), shown("panned")), 0, 0.1);
        QVERIFY(!shown("pinched").isNull() && difference(shown("pinched"), shown("keyed-camera")) > 5);
    }

    void theKeysOfPlayLookAround() {
        VERIFY_ALIKE(shown("left"), steered([](CameraRig& rig) { rig.orbit(14, 0); }));
        QVERIFY(difference(shown("panned"), shown("standard")) > 3 && difference(shown("panned"), shown("left")) > 3);
        VERIFY_NEAR(difference(shown("plus"), shown("wheel")), 0, 0.1);
        // A view keeps something of the one before it.
        std::vector<CameraView> chosen;
        const auto choose = [&](CameraRig& rig) {
            for (const CameraView view : chosen) rig.setView(view);
        };
        for (const int digit : {2, 3, 4, 5, 1}) {
            chosen.push_back(static_cast<CameraView>(digit - 1));
            VERIFY_ALIKE(shown(QString("view-%1").arg(digit)), steered(choose));
        }
        VERIFY_ALIKE(shown("minus"), steered([&](CameraRig& rig) {
                         choose(rig);
                         rig.zoom(1 / 0.9);
                     }));
        QCOMPARE(difference(shown("next-view"), shown("view-2")), 0);
        QCOMPARE(difference(shown("home"), shown("standard")), 0);
        VERIFY_ALIKE(shown("not-circling"), steered([](CameraRig& rig) { rig.setCircling(false); }, 9));
        QVERIFY(difference(shown("not-circling"), rendered(preset_, 9)) > 3);
    }

    void theKeysOfPlayAimShootAndCue() {
        QVERIFY(differNear({348, 216}, shown("aimed"), shown("unaimed")));
        VERIFY_CONTAINS(said("shotByKey"), "0 hits");
        QVERIFY(brightnessOf(shown("cued")) > brightnessOf(shown("unaimed")) + 5);
    }

    void spacePausesOnceUnlessAButtonWasTabbedTo() {
        QCOMPARE(said("held"), "Pause Sound");
        QCOMPARE(said("spaceInFullscreen"), "Pause true");
        QCOMPARE(said("spaceOnFocusedButton"), "Play Mute");
    }

    void theHitCountFadesAndBlackIsBlack() {
        QCOMPARE(said("longAfterShot"), "");
        VERIFY_CONTAINS(said("shotByClick"), "0 hits");
        QCOMPARE(brightnessOf(shown("blackout")), 0);
        QVERIFY(brightnessOf(shown("after-blackout")) > 30);
    }

    void helpCanAlwaysBeHad() {
        VERIFY_CONTAINS(said("shotByClick"), "Drag to look");
        VERIFY_CONTAINS(said("helpByKey"), "Fade to black");
        VERIFY_CONTAINS(said("helpByTap"), "Fade to black");
        QVERIFY(said("helpClosed").contains("Help") && !said("helpClosed").contains("Fade to black"));
    }

    void anUprightPhoneSeesMoreOfTheSameScene() {
        // The same strike, in the same place, through a wider lens.
        Preset wide = strike_;
        wide.camera.fov = glm::degrees(2 * std::atan(std::tan(glm::radians(wide.camera.fov) / 2) * 320 / 180));
        const QImage strikeMoved = rendered(wide, 1.03, {180, 320});
        wide.animation.edit().cues[0].bearing =
            AnimationEvaluator(strike_).cameraBearing(1) + 180 + 0.4 * strike_.camera.fov;
        const QImage right = rendered(wide, 1.03, {180, 320});
        VERIFY_ALIKE(shown("upright"), right);
        QVERIFY(2 * difference(shown("upright"), right) < difference(shown("upright"), strikeMoved));
        QVERIFY(differNear({140, 190}, shown("pointed"), shown("unpointed")));
    }

    void aTurnedPhoneIsFramedAsAFreshLoadIs() {
        VERIFY_ALIKE(shown("turned"), rendered(strike_, 1.03, {320, 180}));
        QCOMPARE(difference(shown("turned-back"), shown("upright")), 0);
    }

    void theViewersCameraOutlastsARepeat() {
        QVERIFY(difference(shown("before-repeat"), shown("keyed-camera")) > 5);
        QVERIFY(brightnessOf(shown("repeated")) > 30);
        VERIFY_NEAR(difference(shown("after-repeat"), shown("before-repeat")), 0, 0.1);
    }

    void aTapOnAFadedButtonShoots() {
        QCOMPARE(said("idle"), "");
        VERIFY_CONTAINS(said("tapOnFadedButton"), "0 hits");
        VERIFY_CONTAINS(said("tapOnFadedButton"), "|Pause|");
    }

    void aWobblyTapShoots() {
        VERIFY_CONTAINS(said("wobblyTap"), "0 hits");
        VERIFY_CONTAINS(said("wobblyClick"), "0 hits");
    }

    void buttonsStayPut() {
        QCOMPARE(seen_["tapped"].toArray(), QJsonArray({"Play", "Pause", "Sound", "Mute"}));
        const QJsonArray boxes = seen_["buttonBoxes"].toArray();
        for (const auto& box : boxes) QCOMPARE(box.toString(), boxes[0].toString());
    }

    void longTextEndsInAnEllipsis() {
        const QJsonArray texts = seen_["texts"].toArray();
        QCOMPARE(texts[0]["text"].toString(), QString("W").repeated(399) + "…");
        QCOMPARE(texts[1]["text"].toString(), QString("A long tale. ").repeated(30) + family_ + "…");
        for (const auto& text : texts)
            QVERIFY(text.toObject()["top"].toDouble() > 320 && !text.toObject()["isCutWithNoSign"].toBool());
    }

    void buttonsKeepClearOfANotch() {
        const QJsonArray buttons = seen_["buttons"].toArray();
        QVERIFY(!buttons.isEmpty());
        for (const auto& button : buttons) {
            const QJsonObject box = button.toObject();
            QVERIFY(box["left"].toDouble() >= 30 && box["right"].toDouble() <= 330 && box["bottom"].toDouble() <= 606);
        }
    }

    void theRingSwitchDoesNotSilenceIt() { QCOMPARE(said("audioSession"), "playback"); }

    void aPausedPageIsNotFadedAndPlaysFromTheInPoint() {
        QVERIFY(brightnessOf(shown("voyage-paused")) > 30);
        QCOMPARE(brightnessOf(shown("voyage-played")), 0);
    }

    void withReducedMotionAnAnimationWaitsForPlay() {
        VERIFY_CONTAINS(said("waiting"), "|Play|");
        QVERIFY(brightnessOf(shown("voyage-waiting")) > 30);
        VERIFY_CONTAINS(said("doneWaiting"), "|Pause|");
        QCOMPARE(brightnessOf(shown("voyage-done-waiting")), 0);
    }
};

QTEST_GUILESS_MAIN(PageTest)
#include "page_test.moc"
