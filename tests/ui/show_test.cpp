#include <QClipboard>
#include <QNetworkDatagram>
#include <QTableWidget>

#include "tests/support/editor.h"
#include "ui/document/places.h"
#include "ui/export/export_panel.h"
#include "ui/play/player_window.h"

using namespace storm;
using namespace storm::test;

namespace {

/// A lighting desk on this machine.
class Desk {
public:
    explicit Desk(const OscServer& server) : port_(server.port()) { socket_.bind(QHostAddress::LocalHost); }

    void sendBytes(const std::string& bytes) {
        socket_.writeDatagram(QByteArray::fromStdString(bytes), QHostAddress::LocalHost, port_);
    }
    void send(const OscMessage& message) { sendBytes(encodeOsc(message)); }

    OscMessage reply() {
        if (!QTest::qWaitFor([&] { return socket_.hasPendingDatagrams(); }, patience)) return {};
        return decodeOsc(socket_.receiveDatagram().data().toStdString()).at(0);
    }

    /// The value of an address, or the address of another reply that comes first.
    OscMessage::Argument ask(const std::string& address) {
        send({address});
        const OscMessage answer = reply();
        return answer.address == address ? answer.arguments.at(0) : answer.address;
    }

    QString refusalOf(const OscMessage& message) {
        send(message);
        const OscMessage answer = reply();
        return answer.address == "/error" ? std::get<std::string>(answer.arguments.at(0)).c_str() : "";
    }

private:
    QUdpSocket socket_;
    quint16 port_;
};

std::string bundleOf(const std::vector<std::string>& packets) {
    std::string bundle = std::string("#bundle") + std::string(9, '\0');
    for (const std::string& packet : packets)
        bundle += std::string(3, '\0') + static_cast<char>(packet.size()) + packet;
    return bundle;
}

using Argument = OscMessage::Argument;

}  // namespace

class ShowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void everyAddressIsSetAndReportedWithoutAnEdit() {
        Editor editor;
        const OscServer& server = editor.stage().listen("0");
        QVERIFY(server.place().startsWith("127.0.0.1:"));
        Desk desk(server);
        for (const Parameter<Preset>& parameter : presetParameters()) {
            const std::string address = '/' + QString(parameter.path().c_str()).replace('.', '/').toStdString();
            if (!LiveTarget::find(parameter.path())) {
                VERIFY_CONTAINS(desk.refusalOf({address, {"a.glb"}}), "cannot be set");
                continue;
            }
            const Argument present = desk.ask(address);
            desk.send({address, {present}});
            QVERIFY2(desk.ask(address) == present, address.c_str());
            for (const Argument& wrong : {Argument(qQNaN()), Argument(qInf()), Argument("?")})
                VERIFY_CONTAINS(desk.refusalOf({address, {wrong}}), "must be");
        }
        QVERIFY(!editor.document().isModified() && !editor.document().history().canUndo());
    }

    void bundlesAreObeyedAndGarbageChangesNothing() {
        Editor editor;
        Desk desk(editor.stage().listen("0"));
        desk.sendBytes(bundleOf({encodeOsc({"/rain/count", {1200}}), bundleOf({encodeOsc({"/waves/3/height", {0.9}})}),
                                 encodeOsc({"/sun/color", {"#ff8000"}})}));
        QVERIFY(desk.ask("/rain/count") == Argument(1200.0));
        AWAIT(desk.ask("/waves/3/height") == Argument(0.9) && desk.ask("/sun/color") == Argument("#ff8000"));
        const Preset before = editor.transport().presetNow();
        VERIFY_CONTAINS(desk.refusalOf({"/rain/count", {-1}}), "from 0");
        VERIFY_CONTAINS(desk.refusalOf({"/rain/count", {5, -2}}), "the seconds");
        VERIFY_CONTAINS(desk.refusalOf({"/waves/5/height", {1}}), "no such term");
        VERIFY_CONTAINS(desk.refusalOf({"/quit"}), "no such address");
        VERIFY_CONTAINS(desk.refusalOf({"/go"}), "empty");
        const std::string whole = encodeOsc({"/rain/count", {9, 0.5}});
        for (const std::string& garbage :
             {std::string("hello"), whole.substr(0, 18), whole.substr(0, 3), bundleOf({whole}).substr(0, 30)}) {
            desk.sendBytes(garbage);
            QCOMPARE(desk.reply().address, "/error");
        }
        QVERIFY(editor.transport().presetNow() == before);
    }

    void cuesAndSwitchesAct() {
        Editor editor;
        Desk desk(editor.stage().listen("0"));
        for (const std::string_view name : Cue::names) desk.send({"/cue/" + std::string(name), {250, 800}});
        QVERIFY(desk.ask("/pause") == Argument(0.0));
        const std::vector<Cue> cues = editor.transport().playback().presetWithLiveCues().animation->cues;
        QVERIFY(cues.size() == 4 && cues[0].bearing == 250 && cues[0].distance == 800);
        for (const std::string address : {"/pause", "/blackout", "/mute"}) {
            desk.send({address, {1}});
            QVERIFY(desk.ask(address) == Argument(1.0));
        }
        QVERIFY(editor.transport().isPaused() && editor.transport().playback().isBlackedOut());
    }

    void aHeldControlSaysSoAndKeepIsOneEdit() {
        Editor editor;
        Desk desk(editor.stage().listen("0"));
        desk.send({"/rain/count", {1200}});
        desk.send({"/beaufort/force", {5}});
        Control* rain = editor.control("rain.count");
        AWAIT(rain->isHeld() && rain->value() == Value(1200.0) &&
              editor.control("beaufort.force")->value() == Value(5.0));
        const QList<QAction*> actions = rain->actions();
        (*std::ranges::find(actions, "Copy OSC &Address", &QAction::text))->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "/rain/count");
        editor.click("Keep Live Values");
        QVERIFY(editor.preset().rain.count == 1200 && editor.preset().beaufort.force == 5);
        AWAIT(!rain->isHeld());
        editor.undo();
        QVERIFY(editor.preset() == Preset());

        desk.send({"/rain/count", {1200}});
        AWAIT(rain->isHeld());
        editor.type("rain.count", "30");
        AWAIT_EQUAL(editor.transport().frame().preset->rain.count, 30);
    }

    void aPlaylistWaitsForGoSkipsABrokenEntryAndReloads() {
        const Folder folder;
        folder.write("calm.json", R"({"name": "Calm", "seed": 2})");
        const QString path =
            folder.write("show.json", R"({"playlist": [{"preset": "calm.json"}, {"preset": "gone.json"},
            {"preset": "night", "fade": 0, "hold": 0.5}, {"preset": "dawn", "fade": 1}]})");
        VERIFY_CONTAINS(stormahead({"check", path}).err, "gone.json: there is no such file");
        QStringList faults;
        Playlist playlist({path}, loadPreset, [&](const std::string& fault) { faults << fault.c_str(); });
        PlayerWindow player(playlist, playlist.step(1).value_or(LoadedPreset()), 300);
        player.lock();
        player.resize(160, 90);
        player.show();
        const OscServer server("0",
                               RemoteControl(player.transport(), player.runningShow(), *player.sound().muteAction()));
        Desk desk(server);
        desk.send({"/go", {0}});
        QVERIFY(desk.ask("/goto") == Argument(1.0));
        VERIFY_CONTAINS(desk.refusalOf({"/goto", {2}}), "cannot be read");
        desk.send({"/go"});
        AWAIT_EQUAL(player.document().saved().source, "dawn");
        desk.send({"/go", {1}});
        QVERIFY(desk.ask("/goto") == Argument(4.0) && faults.size() == 1);

        folder.write("show.json", "{");
        AWAIT_EQUAL(faults.size(), 2);
        folder.write("show.json", R"({"playlist": [{"preset": "calm.json"}, {"preset": "dawn"}], "repeat": true})");
        AWAIT(desk.ask("/goto") == Argument(2.0));
        desk.send({"/go"});
        AWAIT_EQUAL(player.document().title(), "Calm");

        QTest::keyClick(&player, Qt::Key_Escape);
        QTest::mouseClick(&player.viewport(), Qt::LeftButton);
        QVERIFY(player.isVisible() && !player.transport().playback().hasShot());
    }

    void aBrokenPlaylistNamesItsFaults() {
        const QString faults = refusalOf(
            [] { decodePlaylist(R"({"playlist": [{"preset": "gale", "fdae": 1, "hold": -1}, {}, 3]})", "a"); });
        for (const char* fault :
             {"did you mean fade?", "playlist.0.hold is -1", "playlist.1.preset is missing", "playlist.2 is 3"})
            VERIFY_CONTAINS(faults, fault);
    }

    void thePanelWritesItsFileAndGoKeepsUnsavedEdits() {
        const Folder folder;
        const QString path = folder.write("show.json", R"({"playlist": [{"preset": "dawn"}]})");
        Editor editor;
        editor.stage().openPlaylist(path);
        editor.findChild<PlaylistPanel*>()->add({folder.write("night", "{}"), "night"});
        editor.findChild<QTableWidget*>("playlist")->item(1, 2)->setText("1,5");
        AWAIT(contentsOf(path).contains(R"({"preset": "./night", "fade": 4, "hold": 1.5})"));
        QVERIFY(decodePlaylist(contentsOf(path), path) == editor.stage().show().playlist().contents());

        editor.click("Go: dawn");
        editor.type("rain.count", "77");
        editor.stage().show().goTo(2);
        AWAIT_EQUAL(editor.document().saved().source, "night");
        const QDir copies(places::data("recovery"));
        AWAIT(std::ranges::any_of(copies.entryInfoList({"*.json"}), [](const QFileInfo& copy) {
            return contentsOf(copy.filePath()).contains(R"(count\": 77)");
        }));
        editor.stage().show().goTo(0);
        AWAIT_EQUAL(editor.preset().rain.count, 77);
        editor.stage().show().goTo(2);
        AWAIT_EQUAL(editor.document().saved().source, "night");
        VERIFY_CONTAINS(answering({"Cancel"}, [&] { editor.close(); }), "Save the changes");
        QVERIFY(editor.isVisible() && editor.preset().rain.count == 77);
        editor.click("Undo");
        QVERIFY(!editor.document().isModified());
    }

    void aFileThatIsOpenedByHandGetsItsKeptEdits() {
        const Folder folder;
        Editor editor;
        editor.stage().openPlaylist(
            folder.write("show.json", R"({"playlist": [{"preset": "dawn"}, {"preset": "night"}]})"));
        editor.click("Go: dawn");
        editor.type("rain.count", "77");
        editor.stage().show().goTo(1);
        AWAIT_EQUAL(editor.document().saved().source, "night");
        editor.document().open(loadPreset("dawn"));
        AWAIT_EQUAL(editor.preset().rain.count, 77);
        QVERIFY(!editor.stage().reopenKeptEdits());
    }

    void anExportHasTheLiveValuesThatAreOnScreen() {
        Editor editor;
        editor.transport().setLive({findParameter("rain.count")}, 55.0, 0);
        AWAIT_EQUAL(editor.transport().frame().preset->rain.count, 55);
        QCOMPARE(editor.findChild<ExportPanel*>()->job().request.preset.rain.count, 55);
    }

    void aLiveForceIsShownAndReportedWithoutItsDrift() {
        Editor editor({with({"beaufort.drift=3", "beaufort.driftMinutes=1"}, atForce(7))});
        editor.transport().stopAt(17);
        editor.awaitFrame();
        QVERIFY(std::abs(editor.transport().frame().preset->beaufort.force - 7) > 0.1);
        Desk desk(editor.stage().listen("0"));
        QVERIFY(desk.ask("/beaufort/force") == Argument(7.0));
        desk.send({"/beaufort/force", {6}});
        AWAIT(editor.control("beaufort.force")->value() == Value(6.0));
    }

    void aKeptViewTakesTheCameraFromTheDesk() {
        Editor editor;
        editor.transport().setLive({findParameter("camera.elevation")}, 30.0, 0);
        AWAIT_EQUAL(editor.transport().rig().camera().elevation, 30);
        editor.transport().steer([](CameraRig& rig) { rig.orbit(0, 15); });
        editor.click("Keep This View");
        editor.awaitFrame();
        QVERIFY(editor.transport().playback().live().isEmpty());
        QCOMPARE(editor.preset().camera.elevation, 45);
        AWAIT_EQUAL(editor.transport().rig().camera().elevation, 45);
    }

    void playFadesOutAndEndsByItself() {
        QCOMPARE(run(PROGRAM, {"play", "dawn", "--window", "64x36", "--mute", "--for", "0.01"}).status, 0);
        VERIFY_CONTAINS(run(PROGRAM, {"play", "--osc", "here:there"}).err, "it must be a port");
    }
};

int main(int argc, char** argv) { return runWithDisplay(ShowTest(), argc, argv); }
#include "show_test.moc"
