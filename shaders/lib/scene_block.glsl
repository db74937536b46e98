// The members of the uniform block that every pass shares. C++ includes this file too, so the two cannot drift
// apart. Under std140 each vec3 takes the float after it into its slot. Colours are linear, and lights are already
// multiplied by the exposure. `waveScale` is the deviation of the height in metres, `shipWay` runs from 0 at rest toward 1
// at speed, and `tanHalfFov` is the tangent of half the field of view.

mat4 viewProjection;
mat4 shipToWorld;
mat4 worldToShip;
mat4 shadowProjection;

// The left, bottom, right and top of the viewport, on a plane one metre before the eye.
vec4 window;
vec3 eye;             float pixelAngle;
vec3 forward;         float fogDensity;
vec3 right;           float cloudCover;
vec3 up;              float exposure;

vec3 sunDirection;    float shipShown;
vec3 sunColor;        float sunThroughFog;
vec3 sunLight;        float tanHalfFov;
vec3 skyColor;        float rainfall;
vec3 fogColor;        float cloudDarkness;
vec3 ambientAbove;    float waveScale;
vec3 ambientBelow;    float ripples;
vec3 flashDirection;  float roughness;
vec3 flashLight;      float shipWay;
vec3 lanternPosition; float seaRadius;
vec3 lanternLight;    float orthoDistance;
vec3 shipward;        float mipmapBias;
vec3 hullScale;       float reflectionHeight;
vec3 toHullSpace;     float reflectionUvPerMetre;
vec2 downwind;        vec2 cloudDrift;
float cloudBase;      float cloudDepth;    float cloudTile;    float fogHeight;
