// The members of the uniform block that every pass shares. C++ includes this file too, so the two cannot drift
// apart. Under std140 each vec3 takes the float after it into its slot. Colours are linear.

mat4 viewProjection;
mat4 shipToWorld;
mat4 worldToShip;
mat4 shadowProjection;
mat4 mirrorProjection;

// The ray through a corner of the viewport is forward ± right ± up.
vec3 eye;             float pixelAngle;
vec3 forward;         float fogDensity;
vec3 right;           float cloudCover;
vec3 up;              float windSpeed;

vec3 sunDirection;    float shipShown;
vec3 sunColor;        float downwindX;
vec3 sunLight;        float downwindZ;
vec3 skyColor;        float rainfall;
vec3 fogColor;        float spare0;
vec3 ambientAbove;    float spare1;
vec3 ambientBelow;    float spare2;
vec3 flashDirection;  float spare3;
vec3 flashLight;      float spare4;
vec3 lanternPosition; float spare5;
vec3 lanternLight;    float spare6;
