// Textures the puffs of spray.vert and the sheets of sheet.vert. Spray has three parts, which fade separately:
// droplets, mist and froth. The output has premultiplied alpha. The numbers are tuned by eye.
#include "lib/texture_array.glsl"

// One layer for puffs and one for sheets. Red is the droplets, green the mist, blue the thickness of the froth, and
// alpha the shading of the froth.
uniform sampler2DArray plumes;

// The uv and the layer.
in vec3 plumeCoordinates;
centroid in vec3 radiance;
// Of the droplets, the mist and the froth.
centroid in vec3 partOpacities;
// 0 at the surface of the water, and 1 or more where the spray is clear of it.
centroid in float waterFade;
out vec4 color;

// Alpha erosion: froth does not fade evenly but falls apart, and its thickest clumps last longest.
float frothOpacity(float thickness, float remaining) {
    const float MAX_OPACITY = 0.72;
    const float EDGE_SHARPNESS = 2.8;
    return MAX_OPACITY * saturate(EDGE_SHARPNESS * (thickness + remaining - 1.0));
}

// A factor for the light, which gives the clumps bright and dark sides.
float frothShading(float shade, float froth) {
    const float CONTRAST = 2.4;
    const float NEUTRAL_SHADE = 0.6;
    return 1.0 + CONTRAST * froth * (shade - NEUTRAL_SHADE);
}

void main() {
    vec4 plume = texture(plumes, plumeCoordinates);
    float dropletsAndMist = dot(plume.rg, partOpacities.xy);
    float froth = frothOpacity(plume.b, partOpacities.z);
    float opacity = min(dropletsAndMist + froth, 1.0) * saturate(waterFade);
    color = vec4(radiance * frothShading(plume.a, froth), 1.0) * opacity;
}
