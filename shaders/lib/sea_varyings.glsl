// VARYING is out in the vertex stage, and in in the fragment stage.
VARYING vec3 position;
VARYING vec2 waveSlope;
VARYING float lostSlope;
VARYING float crest;
// Foam that is not on a crest: trails behind one, and whatever ship and creatures stir up.
VARYING float trail;
VARYING float churn;
VARYING float streak;
VARYING float sunlight;
VARYING float gloom;
VARYING vec4 fog;
