// The sides of the textures that tile, in texels. C++ includes this file too.
const int WATER_SIDE = 512;
const int PATTERN_SIDE = 256;
const int SPRAY_SIDE = 256;
