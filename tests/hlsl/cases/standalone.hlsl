Attempts at the Vulkan specification's rules for a module by itself, by the numbers of their VUID-StandaloneSpirv names.
Each must give a valid module or an error. Left out are the rules that only inline SPIR-V can break: those on scopes,
semantics, storage classes, decorations and modes that HLSL has no word for.

//// 04633, an entry point with a result and parameters: -T ps_6_0
float4 main(float4 c : C, out float d : SV_Depth) : SV_Target { d = 0; return c; }
//// 04634, recursion through calls that stay calls
RWBuffer<uint> b;
uint g(uint x);
[noinline] uint f(uint x) { return x ? g(x - 1) : 0; }
[noinline] uint g(uint x) { return f(x); } //~ V1117
MAIN { b[0] = f(id); }
//// 04637 and 04682, a group's barrier in a pixel shader: -T ps_6_0
void main() { GroupMemoryBarrierWithGroupSync(); } //~ V1204
//// 04637, the same through an export: -T lib_6_3
export void wait() { GroupMemoryBarrierWithGroupSync(); } //~ V1204
[shader("pixel")] void main() { wait(); }
//// 07321 and 07320, a barrier on all memory in a vertex shader: -T vs_6_0
RWBuffer<uint> b;
void main() { b[0] = 1; AllMemoryBarrier(); DeviceMemoryBarrier(); }
//// 04641, 07320 and 10870, a hull shader's barrier: -T hs_6_0
struct P { float e[2] : SV_TessFactor; }; P patch() { return (P)1; }
[domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(2)] [patchconstantfunc("patch")]
float4 main() : X { AllMemoryBarrier(); return 1; }
//// 10871 and 10872, the same with the Vulkan memory model: -T hs_6_0 -fspv-use-vulkan-memory-model -fspv-target-env=vulkan1.2
struct P { float e[2] : SV_TessFactor; }; P patch() { return (P)1; }
[domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(2)] [patchconstantfunc("patch")]
float4 main() : X { AllMemoryBarrier(); return 1; }
//// 04644, an output of a compute shader
[numthreads(1, 1, 1)] void main(out float x : X) { x = 1; } //~ V1201
//// 04645, groupshared memory in a pixel shader: -T ps_6_0
groupshared float g;
float main() : SV_Target { return g; } //~ V1204
//// 04651 and 04734, initializers of what cannot have one
groupshared uint g = 3; //~ V1304
uint loose = 4; //~ V1304
RWBuffer<uint> b;
MAIN { b[0] = g + loose; }
//// 04652, a clock of the workgroup
RWStructuredBuffer<uint64_t> b;
MAIN { b[0] = vk::ReadClock(2); } //~ V1109
//// 04655, an array of arrays of textures
Texture2D<uint> t[2][2]; RWBuffer<uint> b;
MAIN { b[0] = t[id][1][(int2)0]; } //~ V1118
//// 04655 and 06807, the same unused and preserved: -fspv-preserve-bindings
Texture2D t[2][4]; //~ V1304
StructuredBuffer<uint> s[2][4]; //~ V1304
MAIN {}
//// 06808, a push constant that is no struct
[[vk::push_constant]] float4 p; //~ V1112
RWBuffer<float4> b;
MAIN { b[0] = p; }
//// 06808, an array of them
struct P { float4 x; };
[[vk::push_constant]] ConstantBuffer<P> p[2]; //~ V1112
RWBuffer<float4> b;
MAIN { b[0] = p[id].x; }
//// 04656, images of other widths: -enable-16bit-types
RWTexture2D<half4> h; Texture2D<int16_t2> s; RWTexture2D<bool> flags; RWTexture2D<uint64_t> wide;
MAIN { h[(int2)0] = s[(int2)0].x + flags[(int2)0] + wide[(int2)0]; }
//// 04656, an image of doubles
RWTexture2D<double> d; //~ V1118
MAIN { d[(int2)0] = 1; } //~ V1118
//// 06671, a storage image with a sampler
[[vk::combinedImageSampler]] RWTexture2D<float> t; //~ V1112
[[vk::combinedImageSampler]] Buffer<float> b; //~ V1112
MAIN { t[(int2)0] = b[0]; }
//// 04965, a format of another type
[[vk::image_format("rgba8ui")]] RWTexture2D<float4> t; //~ V1112
MAIN { t[(int2)0] = 1; }
//// 04658, an atomic operation on a packed format
[[vk::image_format("r16ui")]] RWTexture2D<uint> t;
MAIN { InterlockedAdd(t[(int2)0], 1); } //~ V1209
//// 04659, the levels of a storage image
RWTexture2D<uint> t;
MAIN { uint w, h, levels; t.GetDimensions(0, w, h, levels); t[(int2)0] = levels; } //~ V1106
//// 06214 and 04660, subpass inputs: -T ps_6_0
[[vk::input_attachment_index(0)]] SubpassInput a; [[vk::input_attachment_index(1)]] SubpassInputMS<float2> b[2];
float4 main(uint i : I) : SV_Target { return a.SubpassLoad() + b[i].SubpassLoad(i).x; }
//// 06214, one in a compute shader
[[vk::input_attachment_index(0)]] SubpassInput a; RWBuffer<float4> b;
MAIN { b[0] = a.SubpassLoad(); } //~ V1204
//// 06924, a texture stored in groupshared memory
Texture2D<uint> t; RWBuffer<uint> b;
groupshared Texture2D<uint> g; //~ V1111
MAIN { g = t; b[0] = g[(int2)0]; }
//// 06924 and 12464, one that is only read there
RWBuffer<uint> b;
groupshared Texture2D<uint> g; //~ V1111
MAIN { b[0] = g[(int2)0]; }
//// 06925, a store to a uniform buffer
struct S { uint x; void set() { x = 1; } }; ConstantBuffer<S> c; cbuffer D { uint y; };
MAIN { c.set(); InterlockedAdd(y, 1); } //~ V1108
//// 06925, an atomic operation on a read-only buffer
StructuredBuffer<uint> s;
void add(inout uint x) { InterlockedAdd(x, 1); }
MAIN { add(s[0]); } //~ V1108
//// 04865, an offset in a storage image
RWTexture2D<uint> t;
MAIN { t[(int2)0] = t.Load((int2)0, int2(1, 1)); } //~ V1108
//// 04777, a comparison in three dimensions
Texture3D<float> t; SamplerComparisonState s; RWBuffer<float> b;
MAIN { b[0] = t.SampleCmpLevelZero(s, 0.5, 0.5); } //~ V1101
//// 04667, a texture among push constants
struct M { uint tint;
    Texture2D<uint> t; }; //~ V1118
[[vk::push_constant]] M m; RWBuffer<uint> b;
MAIN { b[0] = m.tint; }
//// 04667, in a groupshared struct
struct M { uint tint;
    Texture2D<uint> t; }; //~ V1118
groupshared M m; RWBuffer<uint> b;
MAIN { b[0] = m.tint; }
//// 04667, in buffers
struct M { uint tint;
    SamplerState s; };
ConstantBuffer<M> c; //~ V1114
StructuredBuffer<M> s; //~ V1114
RWBuffer<uint> b;
MAIN { b[0] = c.tint + s[0].tint; }
//// 04667, in a ray's payload: -T lib_6_3 -fspv-target-env=vulkan1.2
struct P { uint x;
    Texture2D t; };
[shader("raygeneration")] void main() { P p; CallShader(0, p); } //~ V1207
//// 04667, in an argument that stays one
struct M { uint x; Texture2D<uint> t; RayQuery<0> q; }; Texture2D<uint> t; RWBuffer<uint> b;
[noinline] uint f(inout M m) { return m.x++ + m.t[(int2)0]; }
MAIN { M m; m.t = t; b[0] = f(m); }
//// 09658, a built-in input by two names: -T vs_6_8
float4 main(uint a : SV_StartVertexLocation, [[vk::builtin("BaseVertex")]] int b : B) : SV_Position { return a + b; }
//// 09658, by a parameter and by an intrinsic: -T ps_6_6 -fspv-target-env=vulkan1.3
float4 main([[vk::builtin("HelperInvocation")]] bool a : A, float3 b : SV_Barycentrics0) : SV_Target { return a + IsHelperLane() + b.x; }
//// 09659, two depths: -T ps_6_0
void main(out float a : SV_Depth, out float b : SV_DepthLessEqual) { a = b = 0; } //~ V1202
//// 06672 and 04915, locations on what has none: -T ps_6_0
struct S { [[vk::location(1)]] float x; }; ConstantBuffer<S> c;
float4 main([[vk::location(0)]] float4 p : SV_Position) : SV_Target { return p + c.x; }
//// 04916 to 04919, locations on a struct and on its fields: -T vs_6_0
struct S { [[vk::location(5)]] float x : X; float y : Y; };
float4 main([[vk::location(0)]] S s[2] : A, [[vk::location(9)]] S t : B) : SV_Position { return s[1].x + t.y; }
//// 04920 to 04923, 07703 and 10583 to 10585, packed components: -T vs_6_0 -pack-optimized
struct I { float x; };
struct O { float a : A; double b : B; float c : C; double3 d : D; float2x2 e : E; float f[2][2] : F; I g[2] : G; double h[2] : H; float3 i : I; };
O main() { return (O)1; }
//// 10586 and 08722, outputs that overlap: -T vs_6_0
void main([[vk::location(0)]] out float2x2 a : A,
    [[vk::location(1)]] out float b : B) { a = b = 0; } //~ V1203
//// 10587, two targets with one index: -T ps_6_0
void main([[vk::location(0)]] out float a : SV_Target0,
    [[vk::location(0)]] out float b : SV_Target1) { a = b = 0; } //~ V1203
//// 10588 and 08721, inputs that overlap: -T ps_6_0
float main([[vk::location(0)]] nointerpolation double3 a : A,
    [[vk::location(1)]] float b : B) : SV_Target { return (float)a.x + b; } //~ V1203
//// 10604, a packed integer beside a float: -T ps_6_0 -pack-optimized
float main(float a : A,
    uint b : B) : SV_Target { return a + b; } //~ V1203
//// 10604, the same with a modifier: -T ps_6_0 -pack-optimized
float main(float a : A,
    nointerpolation uint b : B) : SV_Target { return a + b; } //~ V1307
//// 09557, a pointer between stages: -T ps_6_0
float main(vk::BufferPointer<float> p : P) : SV_Target { return p.Get(); } //~ V1202
//// 10684, one type with and without a layout: -fspv-target-env=vulkan1.3
struct S { float2x2 m[2]; bool b; }; RWStructuredBuffer<S> b; groupshared S g; static S s;
MAIN { g = b[0]; s = g; s.m[id] = 1; b[1] = s; }
//// 10880, tessellation factors: -T ds_6_0
[domain("tri")] float4 main(float e[3] : SV_TessFactor, float i : SV_InsideTessFactor) : SV_Position { return e[1] + i; }
//// 04670 and 06201, interpolation of what is not interpolated: -T ps_6_0
struct S { nointerpolation float x; }; ConstantBuffer<S> c;
void main(out nointerpolation float a : SV_Target0, out centroid float d : SV_Depth) { a = d = c.x; }
//// 06202, of a vertex shader's inputs: -T vs_6_0
float4 main(nointerpolation float a : A, sample float b : B, nointerpolation uint v : SV_VertexID) : SV_Position { return a + b + v; }
//// 06777 and 06778, values at vertices: -T ps_6_1
float main(nointerpolation float a : A, nointerpolation float b[2] : B) : SV_Target { return GetAttributeAtVertex(a, 1) + GetAttributeAtVertex(b[1], 2); }
//// 04744, integers that are not marked flat: -T ps_6_1
enum E { X };
float main(int a[2] : A, double b : B, bool c : C, E e : E, uint p : SV_PrimitiveID, uint m : SV_Coverage) : SV_Target { return a[1] + (float)b + c + e + p + m; }
//// 04674, a viewport's index and mask: -T ms_6_5 -fspv-extension=SPV_NV_mesh_shader -fspv-extension=SPV_NV_viewport_array2 -fspv-target-env=vulkan1.2
struct V { float4 p : SV_Position; };
struct P { uint i : SV_ViewportArrayIndex;
    [[vk::builtin("ViewportMaskNV")]] int m[1] : M; }; //~ V1308
[outputtopology("point")] [numthreads(1, 1, 1)]
void main(out vertices V v[1], out indices uint t[1], out primitives P p[1]) { SetMeshOutputCounts(1, 1); p[0] = (P)1; }
//// 04677, precise on what is no stage's variable: -T vs_6_0
struct S { precise float4 p : SV_Position; }; RWStructuredBuffer<S> b;
S main(precise float4 a : A) { S s = { a * a }; b[0] = s; return s; }
//// 04678, the lane in a ray stage: -T lib_6_3 -fspv-target-env=vulkan1.2
RWBuffer<float> b;
[shader("intersection")] void main() { b[0] = WaveGetLaneIndex() + WaveGetLaneCount() + RayTCurrent(); }
//+ Volatile
//// 04679, the same with the Vulkan memory model: -T lib_6_3 -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model
RWBuffer<float> b;
[shader("intersection")] void main() { b[0] = WaveGetLaneIndex() + WaveGetLaneCount() + RayTCurrent(); }
//+ Volatile
//// 04680, arrays without lengths in a block
cbuffer C { float a[]; }; //~ V1103
RWBuffer<float> b;
MAIN { b[0] = a[id]; }
//// 04680, in a struct
struct S { float x; float a[]; }; //~ V1103
RWStructuredBuffer<S> b;
MAIN { b[0].x = b[1].a[id]; }
//// 04680, in groupshared memory
groupshared float g[]; //~ V1103
MAIN { g[id] = 1; }
//// 04680, in a static
static float s[]; RWBuffer<float> b; //~ V1103
MAIN { b[0] = s[id]; }
//// 04680, behind an address
RWStructuredBuffer<uint64_t> b;
MAIN { b[0] = vk::BufferPointer<uint[]>(b[1]).Get()[id]; }
//// 04681, an array whose length is specialized
[[vk::constant_id(0)]] const uint n = 2;
struct S { float a[n]; }; RWStructuredBuffer<S> b; //~ V1109
MAIN { b[0].a[0] = 1; }
//// 10685, a group without a size
void main() {} //~ V1201
//// 10685, an empty one
[numthreads(0, 1, 1)] void main() {} //~ V1109
//// 10151 and 10152, derivatives without quads
RWBuffer<float> b;
[numthreads(3, 2, 1)] void main() { b[0] = ddx(b[1]); } //~ V1201
//// 04686, atomic operations on an invocation's own memory
static uint s;
MAIN { uint a[300]; InterlockedAdd(a[id], 1); //~ V1209
    InterlockedAdd(s, 1); } //~ V1209
//// 04686, on a ray's payload: -T lib_6_3 -fspv-target-env=vulkan1.2
struct P { uint x; };
[shader("miss")] void main(inout P p) { InterlockedAdd(p.x, 1); } //~ V1209
//// 04686, on a mesh's output: -T ms_6_5 -fspv-target-env=vulkan1.2
struct V { uint x : X; };
[outputtopology("point")] [numthreads(1, 1, 1)]
void main(out vertices V v[1], out indices uint t[1]) { SetMeshOutputCounts(1, 1); InterlockedAdd(v[0].x, 1); } //~ V1209
//// 04698, a ray from an any-hit shader: -T lib_6_3 -fspv-target-env=vulkan1.2
struct P { uint x; }; RaytracingAccelerationStructure s;
[shader("anyhit")] void main(inout P p, P a) { TraceRay(s, 0, 1, 0, 0, 0, (RayDesc)0, p); } //~ V1204
//// 04699, 04700, 04705 and 04706, payloads that a stage does not have: -T lib_6_3 -fspv-target-env=vulkan1.2
struct P { uint x; };
[shader("raygeneration")] void a(inout P p) { p.x = 1; } //~ V1201
[shader("miss")] void b(inout P p, inout P q) { p = q; } //~ V1201
[shader("callable")] void c(inout P p, inout P q) { p = q; } //~ V1201
//// 04701 and 04704, hits and calls from other stages: -T lib_6_3 -fspv-target-env=vulkan1.2
struct P { uint x; };
[shader("miss")] void a(inout P p) { ReportHit(1, 0, p); } //~ V1204
[shader("intersection")] void b() { P p; CallShader(0, p); } //~ V1204
//// 04702, two kinds of attributes: -T lib_6_3 -fspv-target-env=vulkan1.2
struct A { uint x; }; struct B { float x; };
[shader("intersection")] void main() { ReportHit(1, 0, (A)0); ReportHit(1, 0, (B)0); } //~ V1103
//// 04702, the same in two functions: -T lib_6_3 -fspv-target-env=vulkan1.2
struct A { uint x; }; struct B { float x; };
[noinline] void other() { ReportHit(1, 0, (B)0); } //~ V1103
[shader("intersection")] void main() { ReportHit(1, 0, (A)0); other(); }
//// 04703, a write to a hit's attributes: -T lib_6_3 -fspv-target-env=vulkan1.2
struct P { uint x; void set() { x = 2; } };
[shader("closesthit")] void main(inout P p, P a) { a.x = 1; a.set(); p = a; }
//// 07119, a shader record in a compute shader: -fspv-target-env=vulkan1.2
[[vk::shader_record_ext]] cbuffer R { uint x; }; RWBuffer<uint> b;
MAIN { b[0] = x; } //~ V1204
//// 04708 to 04711 and 06314, device addresses with too little alignment: -fspv-target-env=vulkan1.2
struct S { double d; float3x3 m; vk::BufferPointer<S, 2> next; }; RWStructuredBuffer<uint> b;
MAIN { vk::BufferPointer<S, 2> p = vk::BufferPointer<S, 2>(b[0]); b[1] = p.Get().next.Get().m[id].y + vk::RawBufferLoad<double>(b[2], 4) + (uint)(uint64_t)p; }
//- Aligned 2
//// 06673 and 06674, two blocks of push constants
struct P { uint x; }; [[vk::push_constant]] P p;
[[vk::push_constant]] P q; RWBuffer<uint> b; //~ V1111
MAIN { b[0] = p.x + q.x; }
//// 06674, the same as a block and a struct
struct P { uint x; }; [[vk::push_constant]] P p;
[[vk::push_constant]] cbuffer Q { uint y; }; RWBuffer<uint> b; //~ V1112
MAIN { b[0] = p.x + y; }
//// 04780, a texel of one component
RWTexture2D<float> t;
MAIN { uint status; t[(int2)0] = t.Load((int2)1, status) + t[(int2)2] + status; }
//// 06675 to 06677, empty blocks: -fspv-preserve-bindings
struct E {}; cbuffer A {}; cbuffer B { Texture2D t; }; ConstantBuffer<E> c; StructuredBuffer<E> s;
MAIN {}
//// 06678, an attachment's index on a buffer: -T ps_6_0
[[vk::input_attachment_index(0)]] StructuredBuffer<float> s; //~ V1112
float main() : SV_Target { return s[0]; }
//// 06491, a binding on what has none
struct P { uint x; }; [[vk::binding(1)]] [[vk::push_constant]] P p; //~ V1112
[[vk::binding(2)]] groupshared uint g; RWBuffer<uint> b; //~ V1112
MAIN { b[0] = p.x + g; }
//// 07102, mesh and task shaders in one library: -T lib_6_5 -fspv-extension=SPV_NV_mesh_shader -fspv-target-env=vulkan1.2
struct V { float4 p : SV_Position; }; groupshared V g;
[shader("amplification")] [numthreads(1, 1, 1)] void a() { DispatchMesh(1, 1, 1, g); }
[shader("mesh")] [outputtopology("point")] [numthreads(1, 1, 1)] void m(out vertices V v[1], out indices uint t[1]) { SetMeshOutputCounts(1, 1); }
//// 07106, an output before the counts: -T ms_6_5 -fspv-target-env=vulkan1.2
struct V { float4 p : SV_Position; };
[outputtopology("point")] [numthreads(1, 1, 1)]
void main(out vertices V v[1], out indices uint t[1]) { v[0].p = 1; SetMeshOutputCounts(1, 1); } //~ V1308
//// 07107, a read of an output: -T ms_6_5 -fspv-target-env=vulkan1.2
struct V { float4 p : SV_Position; };
[outputtopology("point")] [numthreads(1, 1, 1)]
void main(out vertices V v[1], out indices uint t[1]) { SetMeshOutputCounts(1, 1); v[0].p += 1; } //~ V1118
//// 07108 to 07111, a mesh that depends on the view: -T ms_6_5 -fspv-target-env=vulkan1.2
struct V { float4 p : SV_Position; }; groupshared float g[2]; cbuffer C { float4 eyes[2]; };
[outputtopology("point")] [numthreads(1, 1, 1)]
void main(uint view : SV_ViewID, out vertices V v[2], out indices uint t[2]) {
    SetMeshOutputCounts(view + 1, 1); //~ V1308
    t[view] = 0; //~ V1308
    t[0] = view; //~ V1308
    v[0].p = g[view]; //~ V1308
    v[1].p = eyes[view];
}
//// 07330 and 07331, an empty mesh: -T ms_6_5 -fspv-target-env=vulkan1.2
struct V { float4 p : SV_Position; };
[outputtopology("point")] [numthreads(1, 1, 1)]
void main(out vertices V v[0], //~ V1103
    out indices uint t[0]) {} //~ V1103
//// 07290, booleans between stages: -T vs_6_0
bool2 main(bool a[2] : A, bool2x2 m : M) : B { return a[1] + m[1]; }
//// 10127 to 10133, arrays of descriptors with run-time indices: -T ps_6_0
struct S { float4 x; }; ConstantBuffer<S> c[2]; StructuredBuffer<S> s[2]; Texture2D t[2]; RWTexture2D<float4> u[2]; Buffer<float4> b[2]; RWBuffer<float4> w[2];
[[vk::input_attachment_index(0)]] SubpassInput a[2];
float4 main(uint i : I) : SV_Target { return c[i].x + s[i][0].x + t[i][(int2)0] + u[i][(int2)0] + b[i][0] + w[i][0] + a[i].SubpassLoad(); }
//+ OpCapability UniformBufferArrayDynamicIndexing
//+ OpCapability StorageBufferArrayDynamicIndexing
//+ OpCapability SampledImageArrayDynamicIndexing
//+ OpCapability StorageImageArrayDynamicIndexing
//+ OpCapability UniformTexelBufferArrayDynamicIndexing
//+ OpCapability StorageTexelBufferArrayDynamicIndexing
//+ OpCapability InputAttachmentArrayDynamicIndexing
//// 09565, maximal reconvergence around a call: -T lib_6_3 -fspv-target-env=vulkan1.2 -fspv-enable-maximal-reconvergence
struct P { uint x; };
[shader("raygeneration")] void main() { P p; CallShader(0, p); } //~ V1304
//- MaximallyReconvergesKHR
//// 12295, a long vector
RWStructuredBuffer<vector<float, 5> > b; //~ V1114
MAIN {}
//// 12464, a texture that was never assigned
RWBuffer<uint> b;
MAIN { Texture2D<uint> t; b[0] = t[(int2)0]; } //~ V1207
