// The 3D noise that shapes the clouds at every scale, and marks the moon. It is several octaves of cellular (Worley)
// noise, which looks like round heaps, or "billows". billowTexture() makes it in C++.

// It tiles. Red is the value, and the other channels are its gradient. Each is stored with 0.5 added.
uniform sampler3D billows;

// x is the value, with a mean of 0 and a standard deviation of 1/6. yzw is the gradient.
vec4 billowNoise(vec3 uvw) {
    return textureLod(billows, uvw, 0.0) - 0.5;
}
