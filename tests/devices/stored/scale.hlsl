// Multiplies each value by one and a half.
#include "values.hlsli"

#ifndef REAL
#define REAL float
#endif

[numthreads(64, 1, 1)]
void main(uint index : SV_DispatchThreadID) {
    values[index] = uint(REAL(values[index]) * REAL(1.5));
}
