// The ship as her reflection shows her: colour and light, without detail.
#include "lib/scene.glsl"

in vec3 normal;
in vec3 tint;
in vec4 finish;
in vec4 fog;
out vec4 color;

void main() {
    float cosine = dot(normalize(gl_FrontFacing ? normal : -normal), scene.sunDirection);
    vec3 light = scene.ambientAbove + scene.sunLight * 0.7 * max(cosine, -cosine * finish.z);
    color = vec4(mix(tint * light, fog.rgb, fog.a), 1.0);
}
