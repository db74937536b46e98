#include "scene/render/objects/figure_source.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "scene/assets/figures/figures.h"

namespace storm {
namespace {

SceneObject skinnedObject(const LodMesh& mesh, glm::vec3 lodPoint, const Skeleton& bones, const Frame& frame,
                          const ObjectMaterial& material) {
    return {.mesh = mesh,
            .lodPoint = lodPoint,
            .bones = bones,
            .isSkinned = true,
            .flutter = sailFlutterOf(frame),
            .material = material};
}

}  // namespace

FigureSource::Figure::Figure(const std::function<Mesh(bool isCoarse)>& build) : low(build(true)), high(build(false)) {}

FigureSource::FigureSource()
    : projectile_(buildProjectile()),
      crossbow_(buildCrossbow),
      archer_(std::bind_front(buildSailor, CrewRole::Archer)),
      helmsman_(std::bind_front(buildSailor, CrewRole::Helmsman)),
      shark_(buildShark),
      serpent_(buildSerpent) {}

void FigureSource::addObjects(ObjectList& list, const Frame& frame, const ObjectMaterial& material,
                              const Frustum& frustum) const {
    addProjectiles(list, frame, material);
    if (frame.showsBuiltInShip()) addCrew(list, frame, material, frustum);
    addCreatures(list, frame, material, frustum);
}

void FigureSource::addProjectiles(ObjectList& list, const Frame& frame, const ObjectMaterial& material) const {
    for (const Projectile& projectile : frame.projectiles.inFlight) {
        list.objects.push_back({.mesh = {.low = &projectile_, .high = &projectile_},
                                .bones = rigidPose(poseProjectile(projectile, frame.clock.time)),
                                .material = material});
    }
}

void FigureSource::addCrew(ObjectList& list, const Frame& frame, const ObjectMaterial& material,
                           const Frustum& frustum) const {
    // A box of this half size around the first bone holds a sailor or the crossbow.
    constexpr float halfSize = 1.3F;
    const auto add = [&](const Figure& figure, const Skeleton& bones) {
        // Each has a level of detail of its own, since two fine sailors have as many triangles as the ship.
        const glm::vec3 position = bones[0][3];
        if (frustum.intersects(position, glm::vec3(halfSize)))
            list.objects.push_back(skinnedObject(figure.lods(), position, bones, frame, material));
    };
    const bool hasCrew = frame.preset->ship.crew;
    if (hasCrew || frame.camera.view == CameraView::Bow) add(crossbow_, poseCrossbow(frame));
    if (hasCrew) {
        add(archer_, poseArcher(frame));
        add(helmsman_, poseHelmsman(frame));
    }
}

void FigureSource::addCreatures(ObjectList& list, const Frame& frame, ObjectMaterial material,
                                const Frustum& frustum) const {
    material.wetness = 1;
    material.deckWash = {};
    // A box of this half size holds a shark, or one segment of the serpent.
    constexpr float halfSize = 3.5F;
    const auto add = [&](const Figure& figure, glm::vec3 position, const Skeleton& bones) {
        list.objects.emplace_back(skinnedObject(figure.lods(), position, bones, frame, material)).isCreature = true;
    };
    const auto isVisible = [&](glm::vec3 centre) { return frustum.intersects(centre, glm::vec3(halfSize)); };

    for (const Shark& shark : frame.wildlife.sharks) {
        if (isVisible(shark.position)) add(shark_, shark.position, poseShark(shark));
    }
    const auto& serpent = frame.wildlife.serpent;
    if (serpent && std::ranges::any_of(serpent->segments, isVisible))
        add(serpent_, serpent->segments[0], poseSerpent(*serpent));
}

}  // namespace storm
