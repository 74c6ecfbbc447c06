//// an offset that no layout allows: -fvk-use-scalar-layout
struct S { float a;
    [[vk::offset(6)]] float b; }; //~ V1206
RWStructuredBuffer<S> b;
MAIN { b[0].b = 1; }
//// a struct at an offset that only the scalar rules allow
struct I { float2 x; }; struct S { float a;
    [[vk::offset(4)]] I b; }; //~ V1206
RWStructuredBuffer<S> b;
MAIN { b[0].a = 1; }
//// the same with those rules: -fvk-use-scalar-layout
struct I { float2 x; }; struct S { float a; [[vk::offset(4)]] I b; };
RWStructuredBuffer<S> b;
MAIN { b[0].a = 1; }
//// a vector put across 16 bytes
struct S { [[vk::offset(8)]] float3 a; }; //~ V1206
RWStructuredBuffer<S> b;
MAIN { b[0].a = 1; }
//// a vector that falls across them in a nested struct
struct Tap { float weight;
    float2 shift; }; //~ V1206
struct Kernel { float scale; Tap taps[2]; };
RWStructuredBuffer<Kernel> b;
MAIN { b[0].scale = 1; }
//// in the second element of a buffer: -fspv-target-env=vulkan1.2
struct S { float a;
    float2 b; float c[2]; }; //~ V1308
RWStructuredBuffer<S> b;
MAIN { b[0].a = 1; }
//// behind an address: -fspv-target-env=vulkan1.2
struct Tap { float weight;
    float2 shift; }; //~ V1206
struct Kernel { float scale; Tap tap; };
RWStructuredBuffer<uint64_t> b;
MAIN { b[0] = vk::RawBufferLoad<Kernel>(b[1]).scale; }
//// the same as OpenGL lays it out: -fvk-use-gl-layout
struct Tap { float weight; float2 shift; }; struct Kernel { float scale; Tap taps[2]; };
RWStructuredBuffer<Kernel> b;
MAIN { b[0].scale = 1; }
//// a scalar in the last row of a matrix: -fvk-use-dx-layout
cbuffer C { row_major float3x3 m;
    float after; }; //~ V1206
RWBuffer<float> b;
MAIN { b[0] = after; }
//// and after an array of them: -fvk-use-dx-layout -Zpr
cbuffer C { float2x2 m[2];
    float after; }; //~ V1206
RWBuffer<float> b;
MAIN { b[0] = after; }
//// a hull shader without control points: -T hs_6_0
struct P { float e[2] : SV_TessFactor; }; P patch() { return (P)1; }
[domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(0)] [patchconstantfunc("patch")] //~ V1112
float4 main() : X { return 1; }
//// an empty patch: -T ds_6_0
[domain("tri")] float4 main(OutputPatch<float4, 0> p : P) : SV_Position { return p[0]; } //~ V1114
//// a geometry shader without vertices or instances: -T gs_6_0
struct V { float4 p : SV_Position; };
[maxvertexcount(0)] //~ V1112
[instance(0)] //~ V1112
void main(point V v[1], inout PointStream<V> s) { s.Append(v[0]); }
//// counts past a mesh's arrays, in a function: -T ms_6_5 -fspv-target-env=vulkan1.2
struct V { float4 p : SV_Position; };
[noinline] void count() { SetMeshOutputCounts(4, 1); } //~ V1120
[outputtopology("point")] [numthreads(1, 1, 1)]
void main(out vertices V v[3], out indices uint t[1]) { count(); }
//// two payloads in two functions: -T as_6_5 -fspv-target-env=vulkan1.2
struct P { uint x; }; groupshared P g;
[noinline] void none() { P p = { 0 }; DispatchMesh(0, 0, 0, p); }
MAIN { if (id > 0) none(); g.x = 1; DispatchMesh(1, 1, 1, g); }
//// addresses of 16-bit data: -enable-16bit-types -fspv-target-env=vulkan1.2
RWStructuredBuffer<uint64_t> b;
MAIN { b[0] = vk::RawBufferLoad<uint16_t>(b[1]); vk::BufferPointer<half2>(b[2]).Get() = vk::RawBufferLoad<half2>(b[3]); }
//// an inline pointer to them: -enable-16bit-types -fspv-target-env=vulkan1.3
RWStructuredBuffer<uint> b;
using Pointer = vk::SpirvOpaqueType<32, vk::Literal<vk::integral_constant<uint, 5349> >, uint16_t>;
[[vk::ext_capability(5347)]] [[vk::ext_instruction(124)]] Pointer point_at(uint2 address);
[[vk::ext_instruction(61)]] uint16_t load(Pointer p, [[vk::ext_literal]] uint aligned, [[vk::ext_literal]] uint bytes);
MAIN { b[0] = load(point_at(uint2(b[1], b[2])), 2, 2); }
//// a group's size that is zero until it is specialized
[[vk::constant_id(0)]] const uint width = 0;
[numthreads(width, 1, 1)] void main() {}
//// matrices without a length behind an address: -fspv-target-env=vulkan1.2
RWStructuredBuffer<uint64_t> b; struct Bone { float4x3 pose; };
MAIN { b[0] = vk::BufferPointer<Bone[]>(b[1]).Get()[id].pose._m00;
    b[0] = vk::BufferPointer<float4x3[]>(b[1]).Get()[id]._m00; } //~ V1118
