#include "pattern.hlsli"

RWStructuredBuffer<uint> values;

[numthreads(64, 1, 1)]
void main(uint index : SV_DispatchThreadID) { values[index] = pattern(index); }
