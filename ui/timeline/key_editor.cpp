#include "ui/timeline/key_editor.h"

#include "scene/animation/cues.h"
#include "scene/base/bearing.h"
#include "scene/edit/keying.h"
#include "ui/document/document.h"
#include "ui/play/transport.h"
#include "ui/widgets/text.h"

namespace storm {

QString labelOf(Cue::Kind event) {
    return std::array{"Lightning", "Shark", "Serpent", "Rogue wave"}[static_cast<std::size_t>(event)];
}

KeyEditor::KeyEditor(Document& document, Transport& transport) : document_(document), transport_(transport) {
    connect(&document, &Document::opened, this, [this] { select({}); });
    connect(&document, &Document::changed, this, &KeyEditor::followDocument);
}

void KeyEditor::followDocument() {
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
    const auto* name = selection.size() == 1 && selection.begin()->second.size() == 1
                           ? std::ranges::find(Cue::names, selection.begin()->first)
                           : Cue::names.end();
    const bool isCue = name != Cue::names.end();
    transport_.awaitPoint(isCue ? std::bind_front(&KeyEditor::place, this) : std::function<void(const Ray&)>());
    emit prompted(isCue ? "Click the scene to place the " +
                              labelOf(static_cast<Cue::Kind>(name - Cue::names.begin())).toLower()
                        : "");
    emit selectionChanged();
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
    select({});
}

void KeyEditor::drag(const KeySelection& held, double shift) {
    KeySelection moved;
    CopyOnWrite<Animation> before;
    document_.continueEdit("Move Keys", [&](Preset& preset) {
        before = preset.animation;
        moved = moveIn(preset.animation.edit(), held, shift);
    });
    selectAfter(before, held, moved);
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
        drag(KeySelection(selection_), steps * step);
        return document_.finishEdit();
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
    document_.edit("Ease Keys", [&](Preset& preset) { easeIn(preset.animation.edit(), selection_, ease); });
}

void KeyEditor::addCue(Cue::Kind event) {
    transport_.stopAt(keyTime(document_.time()));
    const CopyOnWrite<Animation> before = document_.preset().animation;
    Cue cue = {keyTime(document_.time()), event};
    // Without a bearing it would be placed by the preset's camera, which is not the view on screen.
    if (transport_.rig().isLookingAround() && event != Cue::Kind::Wave)
        cue.bearing = wrappedBearing(std::round(defaultBearing(event, transport_.rig().camera(), before->cues.size())));
    KeySelection added;
    document_.edit("Cue " + labelOf(event),
                   [&](Preset& preset) { added = insertInto(preset.animation.edit(), {.cues = {cue}}, 0); });
    selectAfter(before, {}, added);
}

void KeyEditor::keyPresetAt(const QString& nameOrPath, double time) {
    try {
        const LoadedPreset other = loadPreset(nameOrPath);
        document_.edit("Key " + plainItem(titleOf(other.preset, other.path)),
                       [&](Preset& preset) { keyPreset(preset, withoutForeignKeys(other.preset), time); });
        transport_.stopAt(time);
    } catch (const std::runtime_error& error) {
        emit failed(error.what());
    }
}

}  // namespace storm
