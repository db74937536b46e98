// What SeaMesh and the sea's vertex shader must agree on, or the mesh would crack. C++ includes this file too.

// Cells stay small within this many metres of the ship.
const float SHIP_SURROUNDINGS = 42.0F;
// Water that is nearer to the eye than this gets a finer layer of ripples and foam.
const float CLOSE_RANGE = 17.0F;
