// What SeaMesh and the sea's vertex shader must agree on, or the mesh would crack. C++ includes this file too.

// Cells stay small within this many metres of the ship.
const float SHIP_SURROUNDINGS = 42.0F;

struct CellRule {
    // The size of a cell for each metre from the eye, and the least and, at the ship, the most that it may be.
    float perMetre;
    float smallest;
    float atShip;
    // Distances from the eye are taken from this far above the sea.
    float eyeHeight;
    // Beyond this size, cells grow twice as fast.
    float largestNear;
};

SHARED float cellSize(CellRule rule, float fromEye, float fromShip) {
    float forShip = rule.atShip + rule.perMetre * max(fromShip - SHIP_SURROUNDINGS, 0.0F);
    float size = max(min(rule.perMetre * fromEye, forShip), rule.smallest);
    return max(size, 2.0F * size - rule.largestNear);
}
