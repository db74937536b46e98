// The scene is drawn without its sky, and its alpha says how much of that it hides.

uniform sampler2D sceneTexture;
uniform sampler2D skyTexture;

// The sky ends at the height in `backdrop.a`. Below that, only a pinhole shows anything, and it shows `backdrop.rgb`.
vec3 behindAt(vec2 place, vec4 backdrop) {
    vec3 sky = textureLod(skyTexture, place, 0.0).rgb;
    return place.y < backdrop.a ? backdrop.rgb : sky;
}

vec3 over(vec4 front, vec3 behind) { return front.rgb + (1.0 - front.a) * behind; }

vec3 lightAt(vec2 place, vec3 behind) { return over(textureLod(sceneTexture, place, 0.0), behind); }
