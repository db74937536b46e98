#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <glm/glm.hpp>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "scene/audio/live_mixer.h"
#include "scene/audio/soundtrack.h"
#include "scene/export/sequence.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

std::vector<Stereo> soundOf(const Preset& preset, const Clock& from, double seconds) {
    std::vector<Stereo> all;
    renderSound(preset, from, {}, std::llround(seconds * sampleRate),
                [&](std::span<const Stereo> some) { all.insert(all.end(), some.begin(), some.end()); });
    return all;
}

Preset solo(const std::string& voice, const Preset& preset) {
    return with(
        {"sound.sea=0", "sound.wind=0", "sound.rain=0", "sound.thunder=0", "sound.ship=0", "sound." + voice + "=1"},
        preset);
}

double levelOf(std::span<const Stereo> samples, int ear = 0) {
    double sum = 0;
    for (const Stereo sample : samples) sum += sample[ear] * sample[ear];
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

double largestStep(std::span<const Stereo> samples) {
    float largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        largest = std::max(largest, std::abs(samples[i].x - samples[i - 1].x));
    return largest;
}

/// The loudness in LUFS and the true peak in dB, as ffmpeg measures them.
glm::dvec2 loudnessOf(const Preset& preset, double seconds) {
    const Folder folder;
    exportSequence({preset}, {seconds}, folder.filePath("a.wav"));
    const QString summary =
        run("ffmpeg", {"-nostats", "-i", folder.filePath("a.wav"), "-af", "ebur128=peak=true", "-f", "null", "-"})
            .err.section("Summary", 1);
    const auto figure = [&](const QString& name) {
        return QRegularExpression(name + R"(:\s+(\S+))").match(summary).captured(1).toDouble();
    };
    return {figure("I"), figure("Peak")};
}

}  // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void aGaleIsAsLoudAsABroadcastAndDawnIsFarQuieter() {
        if (isWindows) QSKIP("the zip has no ffmpeg");
        VERIFY_NEAR(loudnessOf(loadPreset("gale").preset, 60).x, -23, 3);
        QVERIFY(loudnessOf(loadPreset("dawn").preset, 20).x < -35);
    }

    void noPresetPassesMinusOneDecibel() {
        if (isWindows) QSKIP("the zip has no ffmpeg");
        std::mt19937 random(6);
        const Preset loudest =
            with({"sound.volume=2", "sound.sea=2", "sound.wind=2", "sound.rain=2", "sound.thunder=2", "sound.ship=2",
                  "wind.speed=60", "rain.count=200000", "camera.view=deck", "lightning.perMinute=60"},
                 atForce(12));
        for (const Preset& preset :
             {loudest, with({"sound.sea=0", "sound.wind=0", "sound.thunder=0"}, loudest),
              randomlyAnimated(randomPreset(random), 60, random), randomlyAnimated(loudest, 60, random)})
            QVERIFY(loudnessOf(preset, 12).y < -1);
    }

    void eachVoiceSoundsAndFollowsItsFader() {
        const Preset gale = with({"sound.volume=0.2"}, loadPreset("gale").preset);
        for (const std::string voice : {"sea", "wind", "rain", "thunder", "ship"}) {
            const double level = levelOf(soundOf(solo(voice, gale), {8}, 4));
            QVERIFY2(level > 1e-4, voice.c_str());
            VERIFY_NEAR(levelOf(soundOf(with({"sound." + voice + "=0.5"}, solo(voice, gale)), {8}, 4)) / level, 0.5,
                        0.02);
        }
        // This is far below the smallest step of 24-bit audio.
        VERIFY_NEAR(levelOf(soundOf(with({"sound.volume=0"}), {}, 1)), 0, 1e-8);
    }

    void breakersAreHeard() {
        const Preset sea = solo("sea", with({"ship.visible=false", "sound.volume=0.2"}, atForce(10)));
        QVERIFY(levelOf(soundOf(with({"foam.breakers=1"}, sea), {}, 20)) >
                1.15 * levelOf(soundOf(with({"foam.breakers=0"}, sea), {}, 20)));
    }

    void aStretchAloneEqualsTheSameStretchOfALongRender() {
        for (const char* name : {"hurricane", "voyage"}) {
            const std::vector<Stereo> whole = soundOf(loadPreset(name).preset, {30}, 22);
            const std::vector<Stereo> part = soundOf(loadPreset(name).preset, {50.01}, 1.5);
            float gap = 0;
            for (std::size_t i = 0; i < part.size(); ++i)
                gap = std::max(gap, distance(part[i], whole[20 * sampleRate + 480 + i]));
            VERIFY_NEAR(gap, 0, 1e-6);
        }
    }

    void aLoopGoesOnAsItBegan() {
        for (const double loop : {20.0, 20.02}) {
            const std::vector<Stereo> first = soundOf(atForce(8), {0, loop}, 1);
            const std::vector<Stereo> second = soundOf(atForce(8), {loop, loop}, 1);
            std::vector<Stereo> gaps(first.size());
            std::ranges::transform(first, second, gaps.begin(), std::minus());
            VERIFY_NEAR(levelOf(gaps) / levelOf(first), 0, 0.1);
        }
    }

    void thunderComesLateAndFromItsSide() {
        const Preset preset =
            animated(R"({"cues": [{"time": 1, "event": "lightning", "bearing": 0, "distance": 1029}]})",
                     solo("thunder", with({"lightning.perMinute=0", "camera.azimuth=90", "camera.orbitSpeed=0"})));
        const std::vector<Stereo> sound = soundOf(preset, {}, 6);
        const auto onset = std::ranges::find_if(sound, [](Stereo sample) { return length(sample) > 0.005; });
        VERIFY_NEAR(static_cast<double>(onset - sound.begin()) / sampleRate, 4, 0.03);
        QVERIFY(levelOf(sound, 1) > 1.3 * levelOf(sound, 0));
    }

    void aBowSplashIsHeardWithinAFrameAfterTenMinutesToo() {
        const Preset preset =
            solo("sea", with({"foam.opacity=0", "creatures.sharks=0", "creatures.serpent=false", "camera.view=bow"}));
        for (const double start : {0.0, 600.0}) {
            std::vector<double> times;
            Simulation(preset, {start}).advanceTo(start + 30, [&](const Event& event) {
                if (event.kind == Event::Kind::BowSplash) times.push_back(event.time);
            });
            const double splash =
                *(std::ranges::adjacent_find(times, [](double a, double b) { return b - a > 3; }) + 1);
            QVERIFY(levelOf(soundOf(preset, {splash}, 1.0 / 30)) >
                    2 * levelOf(soundOf(preset, {splash - 2.0 / 30}, 1.0 / 30)));
        }
    }

    void pausingScrubbingEditingAndOpeningNeverClick() {
        // The wind alone is so smooth that a click would stand out.
        LiveMixer::PlaybackState state = {solo("wind", with({"ship.visible=false"}))};
        const auto mixer = std::make_unique<LiveMixer>();
        std::vector<Stereo> sound;
        const auto play = [&](int blocks) {
            for (; blocks > 0; --blocks, state.clock.time += AudioBlock::seconds)
                std::ranges::copy(mixer->mix(state, 0), std::back_inserter(sound));
        };
        state.isAudible = true;
        play(12);
        const double atFirst = levelOf(sound);
        play(900);
        QVERIFY(atFirst < 0.1 * levelOf(sound));
        const double usual = largestStep(sound);
        for (int round = 0; round < 10; ++round) {
            state.clock.time -= 1.4;
            play(7);
            state.preset.sound.volume = round % 2;
            play(7);
            state.opened += 1;
            play(7);
            state.isAudible = round % 3 != 0;
            play(20);
        }
        QVERIFY(largestStep(sound) < 1.3 * usual && mixer->isSilent());
    }

    void aVideoHasItsSoundUnlessItIsMuted() {
        if (isWindows) QSKIP("the zip has no ffmpeg");
        const Folder folder;
        for (const auto& [name, codec] : {std::pair("a.mp4", "aac"), {"a.webm", "opus"}, {"a.mov", "pcm_s16le"}}) {
            stormahead({"render", "-o", name, "--seconds=0.2", "--size=16x16"}, folder.path());
            VERIFY_CONTAINS(run("ffprobe", {"-show_streams", folder.filePath(name)}).out,
                            QString("codec_name=") + codec);
        }
        stormahead({"render", "-o", "a.mp4", "--seconds=0.2", "--size=16x16", "--mute"}, folder.path());
        QCOMPARE(run("ffprobe", {"-show_streams", folder.filePath("a.mp4")}).out.count("[STREAM]"), 1);
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
