// Sums each group of 64 values. One module holds four ways to do it, and each device gets the first that it can run.
// Compile with -enable-16bit-types, or `half` is 32 bits wide.

#define GROUP_SIZE 64

cbuffer Parameters : register(b0) {
    uint count;
    float scale;
};
StructuredBuffer<float> values : register(t1);
RWStructuredBuffer<float> sums : register(u2);

groupshared float tile[GROUP_SIZE];
groupshared uint waves;

// The base runs anywhere: a tree in groupshared memory.
float reduce(float x, uint lane) {
    tile[lane] = x;
    for (uint step = GROUP_SIZE / 2; step > 0; step /= 2) {
        GroupMemoryBarrierWithGroupSync();
        if (lane < step) tile[lane] += tile[lane + step];
    }
    GroupMemoryBarrierWithGroupSync();
    return tile[0];
}

// For devices whose waves are wide enough to hold the whole group.
[[fnvar::variant(reduce, "subgroup_size(>= 64)")]]
float reduce_one_wave(float x, uint lane) { return WaveActiveSum(x); }

// No condition is written: varispv finds that the body needs wave arithmetic.
[[fnvar::variant(reduce)]]
float reduce_wave(float x, uint lane) {
    if (lane == 0) waves = 0;
    GroupMemoryBarrierWithGroupSync();
    float of_wave = WaveActiveSum(x);
    if (WaveIsFirstLane()) {
        uint slot;
        InterlockedAdd(waves, 1, slot);
        tile[slot] = of_wave;
    }
    GroupMemoryBarrierWithGroupSync();
    float sum = 0;
    for (uint i = 0; i < waves; ++i) sum += tile[i];
    return sum;
}

// The same tree with half-precision additions.
[[fnvar::variant(reduce, "capability(Float16)")]]
float reduce_half(float x, uint lane) {
    tile[lane] = x;
    for (uint step = GROUP_SIZE / 2; step > 0; step /= 2) {
        GroupMemoryBarrierWithGroupSync();
        if (lane < step) tile[lane] = (float)((half)tile[lane] + (half)tile[lane + step]);
    }
    GroupMemoryBarrierWithGroupSync();
    return tile[0];
}

[numthreads(GROUP_SIZE, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID, uint lane : SV_GroupIndex) {
    float x = 0;
    if (id.x < count) x = values[id.x] * scale;
    float sum = reduce(x, lane);
    if (lane == 0) sums[group.x] = sum;
}
