//// a large struct is copied between buffers in one instruction
struct Large { float4 values[200]; float3x2 turn; uint count; };
StructuredBuffer<Large> source;
RWStructuredBuffer<Large> first, second;
MAIN { first[id] = source[id + 1]; second[id].values = first[0].values; }
//+ OpCopyMemory
//- OpStore

//// but not between two layouts
struct Large { float values[80]; };
cbuffer Source { Large source; };
RWStructuredBuffer<Large> target;
MAIN { target[id] = source; }
//- OpCopyMemory

//// nor with 16 bits in it: -enable-16bit-types
struct Large { half values[80]; };
RWStructuredBuffer<Large> both;
MAIN { both[id] = both[0]; }
//- OpCopyMemory

//// a branch that skips a division or a power stays
RWStructuredBuffer<float> data;
MAIN {
    float x = data[0], y = data[1];
    if (x > 0) x = pow(x, y);
    if (y > 0) y = x / y;
    data[0] = x + y;
}
//- OpSelect %

//// unless it asks to be flattened
RWStructuredBuffer<float> data;
MAIN { float x = data[0]; [flatten] if (x > 0) x = pow(x, 2.2); data[0] = x; }
//- OpBranchConditional

//// a long loop with `continue` is left for the driver to unroll
RWStructuredBuffer<float> data;
MAIN {
    [unroll] for (int y = 0; y < 20; y++) [unroll] for (int x = 0; x < 20; x++) {
        if (x == 1 && y == 1) continue;
        data[id] += data[y * 3 + x];
    }
}
//+ Unroll

//// unless an offset must be a constant
Texture2D<float> image;
RWStructuredBuffer<float> data;
SamplerState near;
MAIN { [unroll] for (int x = 0; x < 200; x++) { if (x == 0) continue; data[id] += image.SampleLevel(near, 0.5, 0, int2(x & 7, 0)); } }
//- OpLoopMerge

//// or a gather would need a feature
Texture2D<float> image;
RWStructuredBuffer<float4> data;
SamplerState near;
MAIN { [unroll] for (int x = 0; x < 200; x++) { if (x == 0) continue; data[id] += image.Gather(near, 0.5, int2(x & 7, 0)); } }
//- ImageGatherExtended

//// or an array of resources would
Texture2D<float> images[3];
RWStructuredBuffer<float> data;
MAIN { [unroll] for (int x = 0; x < 200; x++) { if (x == 1) continue; data[id] += images[x % 3][uint2(0, 0)]; } }
//- DynamicIndexing
