// A puff of spray: an instanced billboard that is stretched along its motion. spray.frag textures it. The numbers are
// tuned by eye.
#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"

// The centre in xyz and the radius in w, in metres.
layout(location = 0) in vec4 sphere;
// xyz is how far its motion stretches it, in metres. w is the rotation of its texture, in radians.
layout(location = 1) in vec4 motion;
// Of the droplets, the mist and the froth.
layout(location = 2) in vec3 opacities;
// The height of the water below it, and the slope of that water along x and z.
layout(location = 3) in vec3 water;

// See spray.frag.
out vec3 plumeCoordinates;
centroid out vec3 radiance;
centroid out vec3 partOpacities;
centroid out float waterFade;

// The axes of a billboard, in world space.
struct Billboard {
    vec3 right;
    vec3 up;
};

// It faces the eye and not the image plane, so that it is the same on each face of a panorama.
Billboard billboardFacing(vec3 toEye) {
    vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x) + 1e-4);
    return Billboard(right, cross(normalize(toEye), right));
}

// A corner in the plane of the billboard, in metres. The quad's y axis lies along the motion.
vec2 stretchedCorner(vec2 corner, Billboard billboard) {
    float radius = sphere.w;
    vec2 stretch = vec2(dot(motion.xyz, billboard.right), dot(motion.xyz, billboard.up));
    vec2 along = normalize(stretch + vec2(0.0, 1e-4));
    vec2 across = vec2(along.y, -along.x);
    return (along * radius + stretch) * corner.y + across * (radius * corner.x);
}

vec2 rotated(vec2 point, float angle) {
    return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}

// A puff shades its own underside, so its upper corners are brighter.
vec3 puffRadiance(vec2 onBillboard) {
    const float GAIN = 1.2;
    const float SELF_SHADOW = 0.35;
    vec4 fog = fogTo(sphere.xyz);
    return mix(dropletLight(sphere.xyz) * (GAIN + SELF_SHADOW * normalize(onBillboard).y), fog.rgb, fog.a);
}

// A soft particle, which fades where it meets the water. A plane stands for the water, so it needs no depth texture.
float fadeAboveWater(vec3 offset) {
    const float FADE_IN_RADII = 0.3;
    float height = sphere.y + offset.y - water.x - dot(water.yz, offset.xz);
    return height / (FADE_IN_RADII * sphere.w);
}

// Moves a corner toward the eye, to the near side of the puff. Otherwise a hull that it touches would cut through it.
vec3 withDepthBias(vec3 position, float distanceToEye) {
    const float BIAS_IN_RADII = 1.2;
    const float MAX_BIAS_METRES = 1.2;
    float fraction = min(BIAS_IN_RADII * sphere.w, MAX_BIAS_METRES) / distanceToEye;
    return position + fraction * towardEye(position);
}

void main() {
    // The rim of the texture is empty, so a smaller quad saves pixels.
    const float USED_FRACTION = 0.86;
    const float PUFF_LAYER = 0.0;
    vec2 corner = USED_FRACTION * quadCorner();
    vec3 toEye = towardEye(sphere.xyz);
    Billboard billboard = billboardFacing(toEye);
    vec2 onBillboard = stretchedCorner(corner, billboard);
    vec3 offset = billboard.right * onBillboard.x + billboard.up * onBillboard.y;

    plumeCoordinates = vec3(0.5 + 0.5 * rotated(corner, motion.w), PUFF_LAYER);
    radiance = puffRadiance(onBillboard);
    partOpacities = opacities;
    waterFade = fadeAboveWater(offset);
    gl_Position = project(withDepthBias(sphere.xyz + offset, length(toEye)));
}
