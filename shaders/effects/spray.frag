// Textures the puffs of spray.vert and the sheets of sheet.vert. Spray has three parts, which fade separately:
// droplets, mist and froth. The output has premultiplied alpha. The numbers are tuned by eye.
#include "lib/texture_array.glsl"

// See spray_textures.h for what its layers and channels hold.
uniform sampler2DArray plumes;

// The uv and the layer.
in vec3 plumeCoordinates;
// Its own light, which the fog has dimmed, and the light of the fog, which has no pattern.
centroid in vec3 radiance;
centroid in vec3 fogRadiance;
// Of the droplets, the mist and the froth.
centroid in vec3 partOpacities;
// 0 at the surface of the water, and 1 or more where the spray is clear of it.
centroid in float waterFade;
out vec4 color;

// Alpha erosion: froth does not fade evenly but falls apart, and its thickest clumps last longest.
float frothOpacity(float thickness, float remaining) {
    const float MAX_OPACITY = 0.96;
    const float EDGE_SHARPNESS = 3.6;
    return MAX_OPACITY * saturate(EDGE_SHARPNESS * (thickness + remaining - 1.0));
}

// A factor for the light, which gives the clumps bright tops. Their shade has the colour of the water in them.
vec3 frothShading(float light, float froth) {
    const float HIGHLIGHT_CONTRAST = 1.5;
    const vec3 SHADE_CONTRAST = vec3(1.4, 1.21, 1.14);
    const float NEUTRAL_LIGHT = 0.55;
    float excess = froth * (light - NEUTRAL_LIGHT);
    vec3 root = 1.0 + HIGHLIGHT_CONTRAST * max(excess, 0.0) + SHADE_CONTRAST * min(excess, 0.0);
    return root * root;
}

void main() {
    // In mipmap levels. Puffs are stretched, and would blur.
    const float SHARPENING = -0.6;
    vec4 plume = texture(plumes, plumeCoordinates, SHARPENING);
    float dropletsAndMist = dot(plume.rg, partOpacities.xy);
    float froth = frothOpacity(plume.b, partOpacities.z);
    float opacity = min(dropletsAndMist + froth, 1.0) * saturate(waterFade);
    color = vec4(radiance * frothShading(plume.a, froth) + fogRadiance, 1.0) * opacity;
}
