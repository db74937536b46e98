// The shape of a hull at scale 1, in metres: x to the bow, y up from the waterline, z to starboard. It lofts the
// built-in ship in C++, and masks the sea in GLSL, so the two fit. A point of a ship times `scene.toHullSpace` is a
// point of this shape.

const float BOW = 13.0f;
const float STERN = -12.0f;
const float HALF_BEAM = 4.0f;
const float KEEL = -3.0f;

// The top of the bulwark. The sheer lifts both ends.
SHARED float hullRail(float x) { return 3.0f + x * x * (x > 0.0f ? 0.0098f : 0.0075f); }

// Where the hull ends at a height: the stem curves back to the keel, and the stern rakes aft.
SHARED float hullStem(float y) {
    float below = max(4.7f - y, 0.0f) / 7.7f;
    return BOW - below * (1.3f + 2.9f * below * below);
}
SHARED float hullStern(float y) { return -11.1f - 0.2f * y; }

SHARED float hullHalfWidth(float x, float y) {
    float along = min(x / (x > 0.0f ? hullStem(y) : hullStern(y)), 1.0f);
    float fullness = smoothstep(-2.0f, 2.2f, y);
    float taper = x > 0.0f ? 1.0f : 1.0f - 0.62f * fullness;
    float plan = 1.0f - taper * pow(along + 1e-6f, 1.9f + (x > 0.0f ? 1.2f : 0.5f) * fullness);
    float below = clamp((0.9f - y) / (0.9f - KEEL), 0.0f, 1.0f);
    float tumblehome = max(y - 0.9f, 0.0f);
    return max(HALF_BEAM * plan * sqrt(1.0f - below * below) * (1.0f - 0.045f * tumblehome), 0.0f);
}
