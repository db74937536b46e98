// The members of the uniform block that every pass shares. C++ includes this file too, so the two cannot differ.
// Their order matters: under std140 a vec3 takes 16 bytes unless a float follows it, so each vec3 is paired with one.
// Lengths are in metres, and directions are unit vectors in the world. Colours are linear, and those of light are
// already multiplied by the exposure.

mat4 viewProjection;    // From the world to clip space.
mat4 shipToWorld;       // The ship's pose.
mat4 worldToShip;       // The inverse of that.
mat4 shadowProjection;  // From the world to the shadow map's clip space.

vec4 window;  // The left, bottom, right and top of the viewport, on a plane one metre in front of the eye.

vec3 eye;          // The camera's position.
float pixelAngle;  // The angle that one sample covers, in radians.

vec3 forward;      // The direction in which the camera looks.
float fogDensity;  // The fog's extinction for each metre.

vec3 right;        // The camera's x axis.
float cloudCover;  // From 0 for a clear sky to 1 for an overcast one.

vec3 up;         // The camera's y axis.
float exposure;  // The factor for any light that is not in this block.

vec3 sunDirection;  // Toward the sun or the moon.
float shipShown;    // 1 if the ship is visible, and otherwise 0.

vec3 sunAloft;        // The sun's light above the clouds.
float sunThroughFog;  // The fraction of it that the fog lets through.

vec3 sunAtSea;     // The mean sunlight at the sea, after clouds and fog.
float tanHalfFov;  // The tangent of half the vertical field of view.

vec3 skyColor;   // The sky's colour.
float rainfall;  // From 0 with no rain toward 1 in heavy rain.

vec3 fogColor;        // The light that the fog scatters toward the eye.
float cloudDarkness;  // From 0 for light clouds to 1 for dark ones.

vec3 ambientAbove;  // The ambient light from the sky.
float heightDeviation;    // The standard deviation of the sea's height, but at least 0.3.

vec3 ambientBelow;  // The ambient light from the sea.
float ripples;      // The strength of the ripples, which are too small for the mesh.

vec3 flashDirection;  // From the origin toward the top of the lightning bolt.
float roughness;      // The roughness of the water's surface.

vec3 flashLight;  // The light of the lightning.
float shipSpeedFactor;    // The strength of the ship's wake, from 0 at rest toward 1 at speed.

vec3 lanternPosition;  // In the world.
float seaRadius;       // How far from the eye the sea is drawn.

vec3 lanternLight;    // The lantern's intensity.
float orthoDistance;  // The viewing distance of an orthographic camera, or 0 for a perspective one.

vec3 eyeToShip;     // The horizontal direction from the eye to the ship.
float mipmapBias;  // Below 0 when several samples are averaged, which allows sharper textures.

vec3 hullScale;          // The size of this hull relative to the shape in `lib/hull.glsl`.
float reflectionHeight;  // The height of the centre of the ship's reflection image.

vec3 toHullSpace;            // One over `hullScale`.
float reflectionUvPerMetre;  // One over the side of the ship's reflection image.

vec2 downwind;    // The direction (x, z) in which the wind blows.
vec2 cloudDrift;  // How far the clouds have moved, in tiles of their volume.

float cloudBase;   // The height of the base of the clouds.
float cloudDepth;  // From there to their highest tops.
float cloudTile;   // The distance after which the clouds repeat.
float fogHeight;   // The height over which the fog thins out.

vec2 skyAxis;        // The direction (x, z) that the pattern of clouds lies along.
float sprayDensity;  // The extinction of blown spray for each metre, at sea level.
float sprayHeight;   // The height over which that thins out.

float hullShift;      // How far ahead of the origin this hull's own origin lies.
float hullKeel;       // The y of its keel, in the ship's space.
float hullFoamScale;  // The width of its foam, relative to that of the built-in ship.
float shipRadius;     // Of its bounding sphere, which the shadow map covers.
