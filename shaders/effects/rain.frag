// The streak of one raindrop (see rain.vert). It is soft at its sides, and brightest near its head. Its alpha is 0, so
// it only adds light.

centroid in vec3 radiance;
// x runs across the streak, and y from 0 at the tail to 1 at the head. On the two long edges, |x| equals y.
centroid in vec2 streakUv;
out vec4 color;

void main() {
    // Tuned by eye.
    const float HEAD_SHARPNESS = 8.0;
    float acrossProfile = max(streakUv.y - abs(streakUv.x), 0.0);
    float alongProfile = max(min(streakUv.y, HEAD_SHARPNESS - HEAD_SHARPNESS * streakUv.y), 0.0);
    color = vec4(radiance * (acrossProfile * alongProfile), 0.0);
}
