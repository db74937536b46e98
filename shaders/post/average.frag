// Adds one sample to the running mean of those before it.
uniform sampler2D previousMean;
uniform sampler2D newSample;
// One over the number of samples, counting the new one.
uniform float weight;

in vec2 uv;
out vec4 color;

void main() {
    color = mix(texture(previousMean, uv), texture(newSample, uv), weight);
}
