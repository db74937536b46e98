#include "scene/audio/live_mixer.h"

#include <utility>

#include "scene/base/bearing.h"

namespace storm {

void Performer::follow(const Score& score, double wanted) {
    if (!present_ || opened_ != score.opened || present_->frame().clock.loop != score.clock.loop) {
        outgoing_ = std::exchange(
            present_, std::make_unique<Simulation>(score.preset, score.clock.at(wanted), Simulation::Start::Quickly));
        opened_ = score.opened;
        share_ = outgoing_ && loudness_ > 0 ? 0 : 1;
    }
    present_->setPreset(score.preset);
    const double next = present_->frame().clock.time + score.speed * Slice::seconds;
    // The picture's clock is uneven, so a small gap is closed slowly.
    const double pull = std::max(0.03 * (wanted - next), -0.5 * score.speed * Slice::seconds);
    std::abs(wanted - next) > 0.5 * std::max(score.speed, 1.0) ? present_->jump(wanted)
                                                               : present_->advanceTo(next + pull);
}

std::span<const Stereo> Performer::perform(const Score& score, double later) {
    const double fadeIn = index_ < 120 ? 2 : 0.35;
    constexpr double fadeOut = 0.12;
    loudness_ = std::clamp(loudness_ + Slice::seconds / (score.isAudible ? fadeIn : -fadeOut), 0.0, 1.0);
    silentSlices_ = loudness_ > 0 ? 0 : silentSlices_ + 1;
    if (score.isAudible) follow(score, score.clock.time + score.speed * later);
    share_ = std::min(share_ + Slice::seconds / std::max(score.fadeSeconds, 0.2), 1.0);
    if (share_ == 1) outgoing_.reset();

    Slice& slice = mixdown_.begin();
    const glm::dvec2 gains = towardBearing(90 * share_) * glm::smoothstep(0.0, 1.0, loudness_);
    if (outgoing_) {
        outgoing_->advanceTo(outgoing_->frame().clock.time + Slice::seconds);
        hearStorm(slice, {outgoing_->frame(), outgoing_->director(), index_, score.isTame}, gains.x);
    }
    if (present_) {
        heard_ = present_->frame();
        if (score.camera) heard_.lookThrough(*score.camera);
        hearStorm(slice, {heard_, present_->director(), index_, score.isTame, reports_}, gains.y);
    }
    for (Report& report : reports_) report.age += Slice::seconds;
    reports_.removeIf([](const Report& report) { return report.age > Report::life; });
    return mixdown_.finish(Random(0, Purpose::Hiss, index_++));
}

Performer::Score scoreOf(const Playback& playback) {
    const CameraRig& rig = playback.rig();
    return {
        playback.performed(), playback.clock(),
        playback.speed(),     rig.isLookingAround() || !rig.isCircling() ? std::optional(rig.camera()) : std::nullopt,
        !playback.isPaused(), playback.hasReducedMotion()};
}

FixedList<Report, 2> reportsBetween(const Volley& before, const Frame& frame) {
    FixedList<Report, 2> reports;
    const Volley& volley = frame.volley;
    if (volley.lastShotAt && volley.lastShotAt != before.lastShotAt)
        reports.push({Report::Kind::Shot, frame.ship.toWorld(frame.vessel->archerEye)});
    if (volley.hits > before.hits && !volley.sparks.empty()) {
        reports.push({Report::Kind::Hit, (volley.sparks.end() - 1)->position});
    } else if (volley.bolts.size() < before.bolts.size()) {
        reports.push({Report::Kind::Miss, before.bolts[0].positionAt(frame.clock.time)});
    }
    return reports;
}

}  // namespace storm
