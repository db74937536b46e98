// The scene is drawn without its sky, and its alpha says how much of that it hides.

uniform sampler2D sceneTexture;
uniform sampler2D skyTexture;

// The sky is painted only above `lowest`.
vec3 skyAt(vec2 place, float lowest) { return textureLod(skyTexture, vec2(place.x, max(place.y, lowest)), 0.0).rgb; }

vec3 over(vec4 front, vec3 behind) { return front.rgb + (1.0 - front.a) * behind; }

vec3 lightAt(vec2 place, vec3 behind) { return over(textureLod(sceneTexture, place, 0.0), behind); }
