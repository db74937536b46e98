#include "scene/render/objects/ship_source.h"

#include <vector>

#include "scene/assets/figures/figures.h"
#include "scene/preset/drift.h"
#include "scene/render/effects/strokes.h"

namespace storm {

ShipSource::ShipSource(const Assets& assets)
    : wheel_(buildWheel()), flag_(buildFlag()), model_(assets.ship), occlusion_(assets.occlusion) {
    const ShipModel& model = model_.get();
    hull_.outline.upload(model.outline);
    hull_.body.upload(model.mesh);
    hull_.details.upload(model.details);
    masts_.outline.upload(model.coarseMasts);
    masts_.body.upload(model.masts.mesh);
    masts_.details.upload(model.masts.details);
}

void ShipSource::addObjects(ObjectList& list, const Frame& frame, const ObjectMaterial& material) {
    const Preset& preset = *frame.preset;
    if (!frame.showsBuiltInShip()) return;

    const SailTrim trim = sailTrimOf(preset);
    const TrimmedRig& rig = rigs_.get(trim, [&](TrimmedRig& result) { buildRig(trim, result); });
    std::vector<const Part*> parts = {&rig.sails, &hull_};
    if (trim.isRigged) parts.push_back(&masts_);

    const Skeleton pose = rigidPose(frame.ship.matrix());
    const Flutter sailFlutter = sailFlutterOf(frame);
    const auto addPart = [&](const LodMesh& mesh) {
        list.objects.push_back({.mesh = mesh,
                                .lodPoint = frame.vessel->pivot,
                                .bones = pose,
                                .flutter = sailFlutter,
                                .material = material,
                                .castsShadow = true,
                                .isReflected = true});
    };
    for (const Part* part : parts) addPart({.outline = &part->outline, .low = &part->body, .high = &part->body});
    for (const Part* part : parts) addPart({.high = &part->details});

    list.objects.push_back(
        {.mesh = {.low = &wheel_, .high = &wheel_}, .bones = rigidPose(poseWheel(frame)), .material = material});
    if (preset.ship.rigging) {
        list.objects.push_back(
            {.mesh = {.low = &flag_, .high = &flag_},
             .bones = rigidPose(poseFlag(frame)),
             .flutter = {.amplitude = 0.1 + windPressure(preset), .phases = frame.phases.flagFlutter},
             .material = material});
        list.rigging = &rig.ropes;
    }
}

OcclusionVolume ShipSource::ambientOcclusion() {
    if (!occlusionTexture_) {
        const Occlusion& occlusion = occlusion_.get();
        occlusionTexture_.emplace();
        gl::allocateTexture3D(*occlusionTexture_, GL_TEXTURE_3D, 0, Occlusion::size, occlusion.voxels.data());
    }
    return {.texture = gl::withSampler(*occlusionTexture_, linear_, GL_TEXTURE_3D),
            .bounds = {Occlusion::low, Occlusion::high}};
}

void ShipSource::buildRig(const SailTrim& trim, TrimmedRig& rig) const {
    const Rigging fine = trim.isRigged ? buildSails(trim, false) : Rigging();
    const Rigging coarse = trim.isRigged ? buildSails(trim, true) : Rigging();
    rig.sails.outline.upload(coarse.mesh);
    rig.sails.body.upload(fine.mesh);
    rig.sails.details.upload(fine.details);
    rig.ropes.uploadQuads(ropeStrokes(model_.get().masts.ropes, fine.ropes));
}

}  // namespace storm
