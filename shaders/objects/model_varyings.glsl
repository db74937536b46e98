// What model.vert hands to model.frag. The including shader defines VARYING as `out` or as `in`.

// These two are not centroids, whose derivatives are wrong along the edge of a triangle.
VARYING vec3 position;
VARYING vec4 uvs;
centroid VARYING vec4 vertexColor;

#ifndef DEPTH_ONLY
centroid VARYING vec3 vertexNormal;
centroid VARYING vec3 shadowPosition;
// See Air in lighting.glsl.
centroid VARYING float vertexCloudTransmittance;
centroid VARYING vec4 vertexAirFog;
#endif
