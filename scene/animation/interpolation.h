#pragma once

#include "scene/preset/parameter.h"

namespace storm {

/// The value of a parameter's track at a time. Before its first key and after its last, the value stays.
Value valueAt(const Track& track, const ParameterInfo& parameter, double time);
/// The same for a number, and not rounded even if it is whole.
double numberAt(const Track& track, const ParameterInfo& parameter, double time);

/// The two keys around a time, and how far it has gone from one to the other, as the first is eased.
struct KeySpan {
    const Key* from;
    const Key* to;
    double fraction;
};
KeySpan keySpanAt(const Track& track, double time);

/// The turn between two keyed bearings. It is the short way round, unless one lies outside 0 up to 360.
double turnBetween(double from, double to);

/// How much a number changes from one key to the next.
double riseBetween(const Key& from, const Key& to, const ParameterInfo& parameter);

}  // namespace storm
