// Adds to values[0] the number of odd values after it.
#include "values.hlsli"

void add(uint amount) {
    InterlockedAdd(values[0], amount);
}

[[fnvar::variant(add)]]
void add_wave(uint amount) {
    uint sum = WaveActiveSum(amount);
    if (WaveIsFirstLane()) InterlockedAdd(values[0], sum);
}

[numthreads(64, 1, 1)]
void main(uint index : SV_DispatchThreadID) {
    add(values[index + 1] & 1);
}
