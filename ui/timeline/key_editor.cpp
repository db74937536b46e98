#include "ui/timeline/key_editor.h"

#include <QScopedValueRollback>

#include "scene/animation/cues.h"
#include "scene/base/bearing.h"
#include "scene/edit/keying.h"
#include "scene/sim/camera_placement.h"
#include "ui/document/document.h"
#include "ui/play/transport.h"
#include "ui/widgets/text.h"

namespace storm {

namespace {

/// For a camera that looks down so far that it has no horizon: how far beyond the ship the sea is still well in the
/// picture.
std::optional<double> distanceInSight(const Camera& camera, const Vessel& vessel) {
    const Ray sight = restingSight(camera, vessel);
    const double dip = -std::asin(sight.direction.y) - glm::radians(0.35 * camera.fov);
    if (dip < glm::radians(3.0)) return std::nullopt;
    constexpr double clearOfShip = 25;
    return std::round(
        std::max(sight.origin.y / std::tan(dip) - std::hypot(sight.origin.x, sight.origin.z), clearOfShip));
}

}  // namespace

QString labelOf(Cue::Kind event) {
    return std::array{"Lightning", "Shark", "Serpent", "Rogue wave"}[static_cast<std::size_t>(event)];
}

KeyEditor::KeyEditor(Document& document, Transport& transport) : document_(document), transport_(transport) {
    connect(&document, &Document::opened, this, [this] { select({}); });
    connect(&document, &Document::changed, this, &KeyEditor::followDocument);
    connect(&transport, &Transport::changed, this, [this] {
        if (placingSince_ && placingSince_ != transport_.edits()) stopPlacing();
    });
}

void KeyEditor::followDocument() {
    if (isEditing_) return;
    const Animation& animation = *document_.preset().animation;
    KeySelection kept = selection_.empty() ? selection_ : everythingIn(copyOf(animation, selection_));
    for (const auto& [state, selection] : states_) {
        if (&*state == &animation && kept != selection_) kept = selection;
    }
    if (kept != selection_) select(kept);
}

std::set<Ease> KeyEditor::selectedEases() const {
    std::set<Ease> eases;
    for (const Animation selected = copyOf(*document_.preset().animation, selection_);
         const Track& track : selected.tracks) {
        for (const Key& key : track.keys) eases.insert(key.ease);
    }
    return eases;
}

void KeyEditor::selectAfter(const CopyOnWrite<Animation>& before, const KeySelection& held, const KeySelection& made) {
    states_ = {{before, held}, {document_.preset().animation, made}};
    // The document may have refused the edit.
    select(everythingIn(copyOf(*document_.preset().animation, made)));
}

void KeyEditor::select(const KeySelection& selection) {
    selection_ = selection;
    const auto* name = isSingle() ? std::ranges::find(Cue::names, selection.begin()->first) : Cue::names.end();
    stopPlacing();
    if (name != Cue::names.end()) {
        placingSince_ = transport_.edits();
        transport_.awaitPoint(std::bind_front(&KeyEditor::place, this));
        const auto event = static_cast<Cue::Kind>(name - Cue::names.begin());
        const bool waitsForThunder = event == Cue::Kind::Lightning && document_.preset().animation->length == 0;
        emit prompted("Click the scene to place the " + labelOf(event).toLower() +
                      (waitsForThunder
                           ? "\nThe shot now lasts until its thunder is over. To end it sooner, go there and press ]"
                           : ""));
    }
    emit selectionChanged();
}

void KeyEditor::stopPlacing() {
    placingSince_.reset();
    transport_.awaitPoint({});
    emit prompted({});
}

void KeyEditor::place(const Ray& ray) {
    document_.edit("Place Cue", [&](Preset& preset) {
        for (Cue& cue : preset.animation.edit().cues) {
            if (!holds(selection_, rowOf(cue), cue.time)) continue;
            // A click on the sky means far off in that direction.
            const double farthest = cue.event == Cue::Kind::Lightning
                                        ? defaultDistance(cue.event, document_.now().sky.cloudHeight)
                                        : length(ray.origin) + 40;
            const glm::dvec3 spot = pointOnSea(ray, transport_.frame().sea, farthest);
            cue.bearing = wrappedBearing(std::round(glm::degrees(std::atan2(spot.z, spot.x))));
            if (cue.event != Cue::Kind::Wave) cue.distance = std::round(std::hypot(spot.x, spot.z));
        }
    });
    stopPlacing();
}

void KeyEditor::selectNeighbour(int way) {
    const KeySelection all = everythingIn(*document_.preset().animation);
    const double from = selection_.empty() ? document_.time() : way > 0 ? earliestOf(selection_) : latestOf(selection_);
    KeySelection nearest;
    for (const auto& [row, times] : all) {
        const auto next = way > 0 ? times.upper_bound(from) : times.lower_bound(from);
        if ((!selection_.empty() && !selection_.contains(row)) || next == (way > 0 ? times.end() : times.begin()))
            continue;
        const double time = way > 0 ? *next : *std::prev(next);
        if (nearest.empty() || way * time < way * earliestOf(nearest)) nearest = {{row, {time}}};
    }
    if (nearest.empty()) return;
    select(nearest);
    transport_.stopAt(earliestOf(nearest));
}

void KeyEditor::continueEdit(const QString& name,
                             const std::function<KeySelection(Animation&, const KeySelection&)>& change) {
    if (!held_) held_ = selection_;
    KeySelection made;
    CopyOnWrite<Animation> before;
    {
        // What is selected in between would only flicker.
        const QScopedValueRollback editing(isEditing_, true);
        document_.continueEdit(name, [&](Preset& preset) {
            before = preset.animation;
            made = change(preset.animation.edit(), held());
        });
    }
    selectAfter(before, held(), made);
}

void KeyEditor::finishEdit() {
    held_.reset();
    document_.finishEdit();
}

void KeyEditor::move(double shift, const Revalue& revalue) {
    continueEdit("Move Keys", [&](Animation& animation, const KeySelection& keys) {
        if (revalue) revalueIn(animation, keys, revalue);
        return moveIn(animation, keys, shift);
    });
}

void KeyEditor::stretch(double from, double to) {
    continueEdit("Stretch Keys",
                 [&](Animation& animation, const KeySelection& keys) { return stretchIn(animation, keys, from, to); });
}

void KeyEditor::setValue(const Value& value) {
    continueEdit("Change Key Value", [&](Animation& animation, const KeySelection& keys) {
        revalueIn(animation, keys, [&](const ParameterInfo&, const Value&) { return value; });
        return keys;
    });
}

void KeyEditor::setSlowArrival(double amount) {
    continueEdit("Slow Arrival", [&](Animation& animation, const KeySelection& keys) {
        changeKeysIn(animation, keys, [amount](Key& key) { key.slowArrival = amount; });
        return keys;
    });
}

void KeyEditor::setCue(std::optional<double> Cue::*place, double value) {
    continueEdit("Place Cue", [&](Animation& animation, const KeySelection& cues) {
        for (Cue& cue : animation.cues) {
            if (holds(cues, rowOf(cue), cue.time)) cue.*place = value;
        }
        return cues;
    });
}

void KeyEditor::addKey(const std::string& path, double time) {
    const CopyOnWrite<Animation> before = document_.preset().animation;
    if (!hasKeyAt(*before, path, time))
        document_.edit("Add Key", [&](Preset& preset) { toggleKey(preset, path, time); });
    selectAfter(before, {}, {{path, {keyTime(time)}}});
}

void KeyEditor::nudge(double step) {
    // A key that landed on another would replace it, so it steps past.
    const Animation& before = *document_.preset().animation;
    const auto losesKeys = [&](double shift) {
        Animation moved = before;
        moveIn(moved, selection_, shift);
        return moved.keyAndCueCount() < before.keyAndCueCount();
    };
    constexpr int maxSteps = 20;
    for (int steps = 1; steps <= maxSteps; ++steps) {
        if (losesKeys(steps * step)) continue;
        move(steps * step);
        return finishEdit();
    }
}

void KeyEditor::remove() {
    document_.edit("Delete Keys", [&](Preset& preset) { removeFrom(preset, selection_); });
    select({});
}

void KeyEditor::copy() { copied_ = copyOf(*document_.preset().animation, selection_); }

void KeyEditor::paste() {
    KeySelection pasted;
    const double shift = keyTime(document_.time()) - earliestOf(everythingIn(copied_));
    document_.edit("Paste Keys", [&](Preset& preset) { pasted = insertInto(preset.animation.edit(), copied_, shift); });
    select(pasted);
}

void KeyEditor::ease(Ease ease) {
    document_.edit("Ease Keys", [&](Preset& preset) {
        changeKeysIn(preset.animation.edit(), selection_, [ease](Key& key) { key.ease = ease; });
    });
}

void KeyEditor::addCue(Cue::Kind event) {
    transport_.stopAt(keyTime(document_.time()));
    const CopyOnWrite<Animation> before = document_.preset().animation;
    Cue cue = {keyTime(document_.time()), event};
    // Without a bearing it would be placed by the preset's camera, and move whenever that is edited.
    if (event != Cue::Kind::Wave)
        cue.bearing = wrappedBearing(std::round(defaultBearing(event, transport_.rig().camera(), before->cues.size())));
    if (event == Cue::Kind::Lightning)
        cue.distance = distanceInSight(transport_.rig().camera(), *transport_.frame().vessel);
    KeySelection added;
    document_.edit("Cue " + labelOf(event),
                   [&](Preset& preset) { added = insertInto(preset.animation.edit(), {.cues = {cue}}, 0); });
    selectAfter(before, {}, added);
}

void KeyEditor::keyPresetAt(const QString& nameOrPath, double time) {
    try {
        const LoadedPreset other = loadPreset(nameOrPath);
        document_.edit("Key " + plainItem(titleOf(other.preset, other.path)),
                       [&](Preset& preset) { keyPreset(preset, forSharing(other.preset), time); });
        transport_.stopAt(time);
    } catch (const std::runtime_error& error) {
        emit failed(error.what());
    }
}

}  // namespace storm
