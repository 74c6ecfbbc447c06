// Replaces values[0] by the sum of 64 values.
[[vk::binding(0, 0)]] RWStructuredBuffer<uint> values;
groupshared uint total;

void add(uint value) {
    InterlockedAdd(total, value);
}

// One atomic for each wave, where the device has wave arithmetic.
[[fnvar::variant(add)]]
void add_wave(uint value) {
    uint sum = WaveActiveSum(value);
    if (WaveIsFirstLane()) InterlockedAdd(total, sum);
}

[numthreads(64, 1, 1)]
void main(uint lane : SV_GroupIndex) {
    if (lane == 0) total = 0;
    GroupMemoryBarrierWithGroupSync();
    add(values[lane]);
    GroupMemoryBarrierWithGroupSync();
    if (lane == 0) values[0] = total;
}
