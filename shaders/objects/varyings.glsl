// What object.vert hands to object.frag. The including shader defines VARYING as `out` or as `in`. They are single
// values and not structs, which some Android drivers mishandle.

// The uv and the layer. It is not a centroid, which would upset the choice of mipmap along each edge.
VARYING vec3 patternCoordinates;
flat VARYING float patternBias;
centroid VARYING vec3 shadowPosition;

#ifdef PER_PIXEL_SHADING
// See Surface in lighting.glsl. The material is the gloss, the translucency and the emission.
centroid VARYING vec3 vertexPosition;
centroid VARYING vec3 vertexNormal;
centroid VARYING vec3 vertexAlbedo;
centroid VARYING vec3 vertexMaterial;
// See Air in lighting.glsl.
centroid VARYING float vertexCloudTransmittance;
centroid VARYING vec4 vertexAirFog;
// The position again, but not as a centroid, whose derivatives are wrong along the edge of a triangle.
VARYING vec3 pixelCentrePosition;
#else
// See Lighting in lighting.glsl.
VARYING vec3 vertexAmbient;
VARYING vec3 vertexDirect;
VARYING vec3 vertexReflected;
VARYING vec3 vertexFog;
#endif
