// The mipmap bias for the textures that a TextureArray binds in C++. Without anisotropic filtering, a surface at a
// grazing angle looks blurred, so shaders read it from a sharper mipmap.
#include "lib/scene.glsl"

// How many mipmap levels sharper to read at a grazing angle. It is 0 when anisotropic filtering is on.
uniform float grazingLodBias;

// `grazing` runs from 0 for a surface that faces the eye to 1 for one that is seen edge-on.
float mipmapBias(float grazing) {
    return scene.mipmapBias - grazingLodBias * grazing;
}
