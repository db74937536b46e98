#include "scene/play/playback.h"

#include "scene/animation/cues.h"
#include "scene/edit/key_selection.h"
#include "scene/preset/drift.h"

namespace storm {
namespace {

constexpr double longestFrame = 0.25;
constexpr double stallAdvance = 0.05;
constexpr double blackoutSeconds = 1.5;
constexpr double softenedFlash = 0.25;

}  // namespace

Playback::Playback(const Preset& preset)
    : preset_(preset),
      withLiveValues_(preset),
      withLiveCues_(preset),
      range_(playRange(preset)),
      simulation_(preset),
      shown_(simulation_.frame()),
      rig_(shown_.preset->camera, *shown_.vessel) {}

void Playback::setPreset(const Preset& preset, bool isDraft) {
    if (preset == preset_) return;
    // Replaying the past is expensive, and only these have one.
    const auto remembered = [](const Preset& of) {
        return std::tie(of.seed, of.waves, of.water.chop, of.ship, of.modelLink, of.creatures, of.wind, of.animation);
    };
    const bool keepsPast = remembered(preset) == remembered(preset_);
    withLiveValues_ = withLiveValues(preset);
    preset_ = preset;
    applyLiveCues();
    if (paused_ && !keepsPast) past_ = isDraft ? Past::NeedsDraft : Past::NeedsReplay;
    rig_.follow(simulation_.frame().preset->camera);
}

Preset Playback::withLiveValues(const Preset& preset) const {
    Preset result = live_.over(preset, time());
    if (!live_.isEmpty()) keepPlaces(preset_, withLiveValues_, result, time());
    return result;
}

bool Playback::finishDraft() {
    if (past_ != Past::Exact) past_ = Past::NeedsReplay;
    return past_ != Past::Exact;
}

void Playback::updatePast() {
    if (past_ == Past::NeedsDraft) {
        simulation_.refloatShip();
        past_ = Past::Draft;
    } else if (past_ == Past::NeedsReplay) {
        simulation_.seek(time());
        past_ = Past::Exact;
    }
}

void Playback::changeTo(const Preset& preset, double time, double seconds) {
    preset_ = preset;
    restart(time, seconds);
    rig_.restart(simulation_.frame().preset->camera);
}

double Playback::admittedFade(double seconds) {
    constexpr double gentleFade = 1;
    return seconds >= gentleFade || flickerGuard_.admits(FlickerGuard::Step::Jump) ? seconds : gentleFade;
}

void Playback::seek(double time) {
    restart(time, 0);
    rig_.track(simulation_.frame().preset->camera);
}

void Playback::startCrossfade(double time, double seconds) {
    Frame last = simulation_.frame();
    Preset onScreen = *last.preset;
    if (crossfade_) crossfade_->blendLight(onScreen);
    last.preset = &onScreen;
    crossfade_.emplace(last, shownRig().camera(), time, seconds);
}

void Playback::restart(double time, double seconds) {
    if (seconds > 0) {
        startCrossfade(time, seconds);
    } else {
        crossfade_.reset();
    }
    fired_.clear();
    needsCrossfade_ = false;
    withLiveValues_ = live_.over(preset_, time);
    applyLiveCues();
    overlay();
    simulation_.seek(time);
    past_ = Past::Exact;
    rig_.setClock(clock());
}

void Playback::setLoop(const Loop& loop) {
    simulation_.setLoop(loop);
    rig_.setClock(clock());
}

void Playback::watchFrom(const std::optional<Camera>& outside) {
    outside_.reset();
    if (outside) outside_.emplace(*outside, *shown_.vessel);
    overlay();
}

void Playback::setEnding(double seconds, std::function<bool()> next) {
    repeatFade_ = seconds;
    next_ = std::move(next);
}

void Playback::playOn(double seconds) {
    // A playhead that was put past the end plays on from there, and a loop needs no help to repeat.
    const bool ends = range_.hasEnd() && !clock().loop && time() < range_.end() && time() + seconds >= range_.end();
    if (!ends) return simulation_.advanceTo(time() + seconds);
    if (next_ && next_()) return;
    // A view that the user has chosen may be circling, and must not jump back with the clock.
    const bool circles = rig_.isLookingAround() && rig_.isCircling();
    if (circles) rig_.setCircling(false);
    restart(range_.start, std::min(repeatFade_, range_.length / 2));
    if (circles) rig_.setCircling(true);
}

void Playback::applyLiveCues() {
    withLiveCues_ = withLiveValues_;
    range_ = playRange(preset_);
    if (!fired_.empty()) insertInto(withLiveCues_.animation.edit(), {.cues = fired_}, 0);
    simulation_.setPreset(withLiveCues_);
}

void Playback::setLive(const LiveTarget& target, const Value& value, double seconds) {
    // Faders send often, and only their first value needs a start.
    live_.set(target, live_.holds(target) ? value : target.valueIn(presetAsSet()).value_or(value), value, seconds);
}

void Playback::release(const std::optional<LiveTarget>& target) {
    needsCrossfade_ = live_.release(target) || needsCrossfade_;
}

Preset Playback::presetAsSet() const {
    const Preset& played = *simulation_.frame().preset;
    return played.beaufort.drift > 0 ? KeyedValues(withLiveValues_).at(clock().loop.wrapped(time())) : played;
}

Preset Playback::presetNow() {
    advanceLiveValues(0);
    return presetAsSet();
}

void Playback::advanceLiveValues(double elapsed) {
    constexpr double releaseSeconds = 1;
    const std::size_t tracks = withLiveValues_.animation->tracks.size();
    const bool hasChanged = live_.advance(withLiveValues_, elapsed, time(), flickerGuard_);
    // Without their keys, the clouds and the waves are in other places.
    if (needsCrossfade_ || withLiveValues_.animation->tracks.size() != tracks) {
        restart(time(), releaseSeconds);
    } else if (hasChanged) {
        applyLiveCues();
        if (paused_ && past_ != Past::NeedsReplay) past_ = live_.isMoving() ? Past::NeedsDraft : Past::NeedsReplay;
    } else {
        return;
    }
    rig_.follow(simulation_.frame().preset->camera);
}

void Playback::advanceBlackout(double seconds) {
    if (isDarkening_ != isBlackedOut_ && flickerGuard_.admits(FlickerGuard::Step::Small)) isDarkening_ = isBlackedOut_;
    const double next = std::clamp(darkness_ + (isDarkening_ ? seconds : -seconds) / blackoutSeconds, 0.0, 1.0);
    if (std::exchange(darkness_, next) != next) overlay();
}

void Playback::overlay() {
    if (!crossfade_ && !outside_ && darkness_ == 0) return simulation_.setOverlay({});
    simulation_.setOverlay([this](Preset& now) {
        if (crossfade_) crossfade_->blend(now);
        // A fade belongs to the shot, and would hide it from whoever looks on.
        if (outside_) now.grade.fade = 0;
        now.grade.fade = std::lerp(now.grade.fade, 1.0, glm::smoothstep(0.0, 1.0, darkness_));
    });
}

void Playback::fire(Cue::Kind event, std::optional<double> direction, std::optional<double> distance) {
    // Each begins at once. Its time is that of its peak, which is as soon as it can get there.
    const double serpentsWay = CreatureSchedule::serpentCueHalfDuration + (shown_.wildlife.serpent ? 1.5 : 0);
    const std::array leads = {0.02, CreatureSchedule::leapHalfDuration - 1, serpentsWay, RogueWave::reach};
    Cue cue = {simulation_.evaluator().timeInLoop(time() + leads[static_cast<std::size_t>(event)]), event, direction,
               distance};
    if (event != Cue::Kind::Wave && !direction) cue.bearing = defaultBearing(event, shownRig().camera(), fired_.size());
    if (fired_.size() > 100) fired_.erase(fired_.begin(), fired_.begin() + 50);
    fired_.push_back(cue);
    applyLiveCues();
}

const Frame& Playback::advance(double elapsed, double expected) {
    realTime_ += elapsed;
    flickerGuard_.advance(elapsed);
    const double longest = std::max(longestFrame, 1.5 * expected);
    const double step = elapsed > longest ? stallAdvance : elapsed;
    advanceLiveValues(elapsed);
    if (crossfade_) {
        crossfade_->advance(std::min(elapsed, longest));
        if (crossfade_->isOver()) crossfade_.reset();
        overlay();
        if (paused_) past_ = Past::NeedsReplay;
    }
    advanceBlackout(step);
    updatePast();
    if (!paused_) playOn(step * speed_);
    shown_ = simulation_.frame();
    rig_.setClock(clock());
    rig_.track(shown_.preset->camera);
    Camera camera = shownRig().camera();
    if (reducedMotion_) camera.sway = 0;
    if (outside_ || rig_.isLookingAround()) shown_.cameraRates = {};
    shown_.lookThrough(camera);
    if (!rig_.isCircling()) shown_.camera.orbitSpeed = 0;
    simulation_.point(aim());
    shown_.reticle = simulation_.frame().reticle;
    for (const Wave& term : std::span(markedTerms_).first(std::min(markedTerms_.size(), MarkedCrests::capacity)))
        shown_.markedCrests.push({{term.kx, term.kz}, clock().angle(term.omega, term.phase)});
    shown_.flash.level = flashLimiter_.limit(shown_.flash.level, realTime_) * (reducedMotion_ ? softenedFlash : 1);
    if (flickerGuard_.isFlickering()) shown_.flash.level = 0;
    if (crossfade_) crossfade_->addOutgoing(shown_);
    return shown_;
}

void Playback::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    rig_.setReducedMotion(reduced);
}

void Playback::shoot() {
    const std::optional<Aim> target = aim();
    if (!target || !shown_.showsBuiltInShip()) return;
    simulation_.shoot(*target);
    hasShot_ = true;
}

std::optional<Aim> Playback::aim() const {
    if (!pointer_ || paused_) return std::nullopt;
    return aimAlong(shown_.view.rayThrough(*pointer_), shown_.sea, shown_.wildlife);
}

}  // namespace storm
