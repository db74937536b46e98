#include "scene/render/objects/scene_object.h"

#include "scene/preset/drift.h"
#include "scene/render/effects/splashes.h"
#include "scene/sim/sail_trim.h"

namespace storm {

const MeshBuffers* LodMesh::at(Lod lod) const {
    if (lod == Lod::Outline) return outline;
    return lod == Lod::Low ? low : high;
}

Skeleton rigidPose(const glm::mat4& toWorld) {
    Skeleton bones;
    bones.push(toWorld);
    return bones;
}

Flutter sailFlutterOf(const Frame& frame) {
    // The numbers are tuned by eye.
    const double windLoad = windPressure(*frame.preset) * (1 + 0.6 * frame.phases.gust);
    return {.amplitude = 0.25 + windLoad + 3.5 * sailTrimOf(*frame.preset).flapping,
            .phases = frame.phases.sailFlutter};
}

ObjectMaterial shipMaterialOf(const Frame& frame) {
    return {.canvasColor = frame.preset->ship.sails.linear(),
            .wetness = wetnessOf(*frame.preset),
            .deckWash = deckWash(frame),
            .wetLine = wetLine(frame),
            .runoff = frame.phases.runoff};
}

void setWetnessUniforms(const gl::ActiveProgram& program, const ObjectMaterial& material) {
    program.set("wetness", material.wetness);
    program.set("deckWash", material.deckWash);
    program.set("wetLine", material.wetLine);
}

void setPoseUniforms(const gl::ActiveProgram& program, const SceneObject& object) {
    program.set("bones", object.bones);
    program.set("flutter", object.flutter.amplitude);
    program.set("flutterAngles", object.flutter.phases);
}

}  // namespace storm
