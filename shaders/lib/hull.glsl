// The shape of a hull at scale 1, in metres: x toward the bow, y up from the waterline, and z to starboard (the right).
// C++ builds the ship's mesh from it, and GLSL cuts the ship's hole in the sea with it, so the two fit. For a
// model, the wake and the wet parts use this shape stretched by `scene.hullScale`. The curves are tuned by eye.

// The x of the front and of the back, half the maximum width, and the y of the bottom.
const float BOW = 13.0f;
const float STERN = -12.0f;
const float HALF_BEAM = 4.0f;
const float KEEL = -3.0f;

// The y of the rail, which is the top edge of the hull's side. It rises toward both ends as a parabola.
SHARED float hullRail(float x) {
    const float MIDDLE_HEIGHT = 3.0f;
    // In metres for each square metre.
    const float RISE_TO_BOW = 0.0098f;
    const float RISE_TO_STERN = 0.0075f;
    return MIDDLE_HEIGHT + x * x * (x > 0.0f ? RISE_TO_BOW : RISE_TO_STERN);
}

// The x of the stem, which is the hull's front edge. It curves back as it goes down to the keel.
SHARED float hullStem(float y) {
    const float TOP_HEIGHT = 4.7f;
    // At the keel, it is set back from the bow by the sum of these.
    const float LINEAR_SETBACK = 1.3f;
    const float CUBIC_SETBACK = 2.9f;
    float depthFraction = max(TOP_HEIGHT - y, 0.0f) / (TOP_HEIGHT - KEEL);
    return BOW - depthFraction * (LINEAR_SETBACK + CUBIC_SETBACK * depthFraction * depthFraction);
}

// The x of the hull's back edge, which leans outward as it goes up.
SHARED float hullStern(float y) {
    const float AT_WATERLINE = -11.1f;
    const float LEAN = 0.2f;
    return AT_WATERLINE - LEAN * y;
}

// The outline from above at the height `y`, as a fraction of the width at the middle. Near the keel both ends are
// pointed. Higher up, the bow is rounder and the stern ends in a flat face, the transom.
SHARED float hullPlanFraction(float x, float y) {
    const float POINTED_HEIGHT = -2.0f;
    const float FULL_HEIGHT = 2.2f;
    const float TRANSOM_WIDTH_FRACTION = 0.62f;
    const float POINTED_EXPONENT = 1.9f;
    const float BOW_EXTRA_EXPONENT = 1.2f;
    const float STERN_EXTRA_EXPONENT = 0.5f;
    // This keeps the base of pow above 0.
    const float MIN_FRACTION = 1e-6f;

    bool isFrontHalf = x > 0.0f;
    float lengthFraction = min(x / (isFrontHalf ? hullStem(y) : hullStern(y)), 1.0f);
    float fullness = smoothstep(POINTED_HEIGHT, FULL_HEIGHT, y);
    float taper = isFrontHalf ? 1.0f : 1.0f - TRANSOM_WIDTH_FRACTION * fullness;
    float exponent = POINTED_EXPONENT + (isFrontHalf ? BOW_EXTRA_EXPONENT : STERN_EXTRA_EXPONENT) * fullness;
    return 1.0f - taper * pow(lengthFraction + MIN_FRACTION, exponent);
}

// The z of the hull's side. Below its widest point, a cross-section is a quarter of an ellipse. Above that point, the
// side leans inward, which is called tumblehome.
SHARED float hullHalfWidth(float x, float y) {
    const float WIDEST_HEIGHT = 0.9f;
    const float TUMBLEHOME_PER_METRE = 0.045f;
    float depthFraction = clamp((WIDEST_HEIGHT - y) / (WIDEST_HEIGHT - KEEL), 0.0f, 1.0f);
    float ellipse = sqrt(1.0f - depthFraction * depthFraction);
    float tumblehome = 1.0f - TUMBLEHOME_PER_METRE * max(y - WIDEST_HEIGHT, 0.0f);
    return max(HALF_BEAM * hullPlanFraction(x, y) * ellipse * tumblehome, 0.0f);
}
