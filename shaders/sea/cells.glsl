// What C++ and the sea's shaders must agree on, or the mesh would crack. Both include this file.

// The most that a cell may grow for each metre. With more, a patch could meet one that is two levels coarser.
const float MOST_GROWTH = 0.046F;
// Cells double from one level to the next. They begin to merge where the rule allows this many times their size.
const float MORPH_STARTS = 1.55F;
// Cells are thus between a half and two thirds of what the rule allows. This is the usual share.
const float SPACING_IN_CELL = 0.55F;

// All of a wave that spans 3.4 samples is kept, and none of one that spans 2.
SHARED float shareKept(float wavenumber, float spacing) { return min(2.5F - 0.8F * wavenumber * spacing, 1.0F); }

// The least spacing that each row of the table of terms serves, which doubles every two rows.
const int TERM_ROWS = 16;
const float SPACING_OF_ROW_0 = 0.4F;
SHARED float spacingOfRow(int row) { return row == 0 ? 0.0F : SPACING_OF_ROW_0 * exp2(0.5F * float(row)); }

struct CellRule {
    // The size of a cell for each metre from the eye, and the least and, at the ship, the most that it may be.
    float perMetre;
    float smallest;
    float atShip;
    // Distances from the eye are taken from this far above the sea.
    float eyeHeight;
    // Cells stay small within this many metres of the ship.
    float shipRadius;
    // Beyond this size, cells grow twice as fast.
    float largestNear;
};

SHARED float cellSize(CellRule rule, float fromEye, float fromShip) {
    float forShip = rule.atShip + MOST_GROWTH * max(fromShip - rule.shipRadius, 0.0F);
    float size = max(min(rule.perMetre * fromEye, forShip), rule.smallest);
    return max(size, 2.0F * size - rule.largestNear);
}
