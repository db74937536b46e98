// What a square of the post pass knows. VARYING is flat out in the vertex stage and flat in in the fragment stage.

// Its corner and its span, in pixels of the target; and those of the target, from 0 to 1 across the whole picture.
VARYING vec4 inPixels;
VARYING vec4 inPicture;
// The size of a pixel, from 0 to 1 across the target.
VARYING vec2 pixel;
VARYING vec3 look;
// What a pinhole between two planks shows, where there is no sky behind it; and where the sky ends.
VARYING vec4 backdrop;
