// The sea's level of detail: how large the mesh's cells are at a point, and which waves cells of that size can show.
// C++ chooses patches and fills the table of terms by these rules, and the vertex shaders apply them again. The mesh
// would crack if the two disagreed, so this file compiles as both GLSL and C++.

// The maximum growth of a cell, in metres for each metre of distance. With more, a patch could meet one that is two
// levels coarser.
const float MAX_CELL_GROWTH = 0.046F;
// Cells double from one level to the next. They begin to morph where the rule allows this many times their size.
const float MORPH_STARTS = 1.55F;
// Cells are thus between a half and two thirds of what the rule allows. This is the typical fraction.
const float SPACING_PER_CELL = 0.55F;

const float LOW_PASS_INTERCEPT = 2.5F;
const float LOW_PASS_FADE_PER_RADIAN = 0.8F;

// A low-pass filter: the fraction of a wave's amplitude to keep, for samples that are `spacing` metres apart. It is 1
// for a wave that spans 3.4 samples or more, 0 at the Nyquist limit of 2 samples, and negative beyond that.
SHARED float lowPassFraction(float wavenumber, float spacing) {
    return min(LOW_PASS_INTERCEPT - LOW_PASS_FADE_PER_RADIAN * wavenumber * spacing, 1.0F);
}

// The largest wavenumber of which that filter keeps all.
SHARED float fullWavenumber(float spacing) {
    return (LOW_PASS_INTERCEPT - 1.0F) / (LOW_PASS_FADE_PER_RADIAN * spacing);
}

// The table of terms has a row for each range of sample spacings. A later row leaves out more of the short waves.
const int TERM_ROWS = 16;
const float SPACING_OF_ROW_0 = 0.4F;  // metres
// A term's lateness is stored as a whole number up to this.
const float LATENESS_STEPS = 1023.0F;

// The minimum spacing that a row serves, which doubles every two rows. Row 0 also serves all smaller spacings.
SHARED float spacingOfRow(int row) {
    return row == 0 ? 0.0F : SPACING_OF_ROW_0 * exp2(0.5F * float(row));
}

// The inputs of cellSize. Lengths are in metres.
struct CellRule {
    // The size of a cell for each metre from the eye.
    float perMetre;
    // The minimum size.
    float smallest;
    // The maximum size near the ship.
    float atShip;
    // Distances from the eye are measured from this height above the sea.
    float eyeHeight;
    // Cells stay small within this distance of the ship.
    float shipRadius;
    // Beyond this size, cells grow twice as fast.
    float fastGrowthSize;
    // Near the ship too, a cell may have this size for each metre from the eye. It is 0 unless the picture moves.
    float perMetreAtShip;
};

// The largest cell that is allowed at these distances from the eye and from the ship.
SHARED float cellSize(CellRule rule, float fromEye, float fromShip) {
    float limitForEye = rule.perMetre * fromEye;
    float limitForShip = rule.atShip + MAX_CELL_GROWTH * max(fromShip - rule.shipRadius, 0.0F);
    float size = max(min(limitForEye, max(limitForShip, rule.perMetreAtShip * fromEye)), rule.smallest);
    return max(size, 2.0F * size - rule.fastGrowthSize);
}
