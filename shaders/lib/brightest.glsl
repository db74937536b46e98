// The most exposed light that is kept between passes, where it is stored as 1. C++ includes this file too.
const float BRIGHTEST = 16.0F;
