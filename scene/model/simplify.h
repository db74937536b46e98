#pragma once

#include "scene/model/model.h"

namespace storm {

/// A mesh without the detail that is smaller than `cell`, by vertex clustering (Rossignac and Borrel, 1993). Its time
/// is linear in the size of the mesh.
ModelMesh simplified(const ModelMesh& mesh, float cell);

}  // namespace storm
