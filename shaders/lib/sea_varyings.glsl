// All that is smooth across a cell of the sea's mesh. Directions are along and across the wind. VARYING is out in
// the vertex stage and in in the fragment stage. Without centroid, multisampling would shade a sliver from far outside
// itself; but places in a texture go without, or it would jump at each edge and draw the mesh.

centroid VARYING vec3 toEye;
// The slope that the eye sees on average.
centroid VARYING vec2 seenSlope;
// Where the broad layer of ripples is read, and the middle and the fine layer.
VARYING vec2 broadUv;
VARYING vec4 rippleUv;
// The finest ripples that can be shown here, and the metres after which each layer repeats.
VARYING float texelsPerMetre;
flat VARYING vec3 tileSides;
// The strength of the broad ripples; how crested the short waves are; and the height, as 0 where foam starts and 1
// where it is full.
centroid VARYING vec3 chop;
// The strength of the finer ripples; the roughness; and the width and the peak of a glint.
flat VARYING vec4 finish;
// The cover of foam on a crest, in trails behind one, in streaks along the wind, and where bodies stir the water.
centroid VARYING vec4 foamKinds;
// The light from the depths, and through a crest.
centroid VARYING vec3 deepLight;
centroid VARYING vec3 glowLight;
// The level direction from the eye to the ship.
flat VARYING vec2 shipward;
// The alphas of these are the place beside, above and before the upright plane in which the ship is mirrored.
centroid VARYING vec4 foamLight;
centroid VARYING vec4 sunGlint;
centroid VARYING vec4 halfway;
// The fog's light and its share, and the water's share. The shares add up to 1, except that llvmpipe scales a centroid
// by the depth at the pixel's centre, which is far out at the horizon.
centroid VARYING vec4 fog;
centroid VARYING float clearness;
#ifdef BESIDE_SHIP
// The place in the ship's own space, and her way through the water.
centroid VARYING vec4 aboard;
#define CLOSE
#endif
#ifdef CLOSE
// From 1 at the eye to 0 where the finest ripples end.
centroid VARYING float closeness;
#endif

// Turns layers against each other, so that their tiles never line up.
const mat2 TURN = mat2(0.9, 0.436, -0.436, 0.9);
