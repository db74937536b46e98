#include "ui/timeline/key_editor.h"

#include "scene/params/keying.h"
#include "ui/document/document.h"
#include "ui/view/transport.h"
#include "ui/widgets/text.h"

namespace storm {

QString labelOf(Cue::Kind event) {
    return std::array{"Lightning", "Shark", "Serpent", "Rogue wave"}[static_cast<std::size_t>(event)];
}

KeyEditor::KeyEditor(Document& document, Transport& transport) : document_(document), transport_(transport) {
    connect(&document, &Document::opened, this, [this] { select({}); });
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
            const double farthest =
                cue.event == Cue::Kind::Lightning ? 3.2 * document_.now().sky.cloudHeight : length(ray.origin) + 40;
            const glm::dvec3 spot =
                ray.at(ray.direction.y < 0 ? std::min(-ray.origin.y / ray.direction.y, farthest) : farthest);
            cue.bearing = std::fmod(std::round(glm::degrees(std::atan2(spot.z, spot.x))) + 360, 360);
            if (cue.event != Cue::Kind::Wave) cue.distance = std::round(std::hypot(spot.x, spot.z));
        }
    });
    select({});
}

void KeyEditor::drag(const KeySelection& held, double shift) {
    KeySelection moved;
    document_.continueEdit("Move Keys", [&](Preset& preset) { moved = moveIn(preset.animation.edit(), held, shift); });
    select(moved);
}

void KeyEditor::nudge(double step) {
    // A key that landed on another would replace it, so it steps past.
    const Animation& before = *document_.preset().animation;
    const auto losesKeys = [&](double shift) {
        Animation moved = before;
        moveIn(moved, selection_, shift);
        return moved.markCount() < before.markCount();
    };
    constexpr int mostSteps = 20;
    for (int steps = 1; steps <= mostSteps; ++steps) {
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
    const double shift = keyTime(transport_.time()) - earliestOf(everythingIn(copied_));
    document_.edit("Paste Keys", [&](Preset& preset) { pasted = insertInto(preset.animation.edit(), copied_, shift); });
    select(pasted);
}

void KeyEditor::ease(Ease ease) {
    document_.edit("Ease Keys", [&](Preset& preset) { easeIn(preset.animation.edit(), selection_, ease); });
}

void KeyEditor::addCue(Cue::Kind event) {
    transport_.stopAt(keyTime(transport_.time()));
    KeySelection added;
    document_.edit("Cue " + labelOf(event), [&](Preset& preset) {
        added = insertInto(preset.animation.edit(), {.cues = {{keyTime(transport_.time()), event}}}, 0);
    });
    select(added);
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
