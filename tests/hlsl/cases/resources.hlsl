//// explicit bindings come first: -fspv-preserve-bindings -fvk-t-shift 10 all -fvk-t-shift 20 1
Texture2D loose;
[[vk::binding(0)]] SamplerState fixed;
Texture2D shifted : register(t1), spaced : register(t1, space1);
AppendStructuredBuffer<uint> list : register(u2);
float scale;
MAIN {}
//+ OpDecorate %loose Binding 1
//+ OpDecorate %shifted Binding 11
//+ OpDecorate %spaced Binding 21
//+ OpDecorate %counter_var_list Binding 3
//+ OpDecorate %_Globals Binding 4
//// a struct of resources takes consecutive bindings
struct Material { Texture2D<float> albedo; SamplerState how; float at(float2 uv) { return albedo.SampleLevel(how, uv, 0); } };
Material materials[2] : register(t4);
RWStructuredBuffer<float> b;
MAIN { b[0] = materials[1].at(0); }
//+ Binding 6
//+ Binding 7
//// resources pass through variables, results and loops: -fspv-target-env=vulkan1.2
Texture2D<uint> all[];
RWStructuredBuffer<uint> b;
static Texture2D<uint> chosen = all[1];
struct Holder { Texture2D<uint> texture; uint weight; };
Holder pick(uint i) { Holder h = {chosen, 1}; if (i > 3) return h; h.texture = all[NonUniformResourceIndex(i)]; return h; }
MAIN { Holder h = pick(id); for (uint i = 0; i < id; i++) { b[i] = h.texture[uint2(i, 0)] * h.weight; h.texture = all[b[i + 1]]; } }
//+ OpCapability SampledImageArrayNonUniformIndexing
//// an unrolled loop resolves resources and offsets
Texture2D<float> first, second;
SamplerState how;
RWStructuredBuffer<float> b;
MAIN { Texture2D<float> both[] = {first, second}; [unroll] for (int i = 0; i < 2; i++) b[i] = both[i].SampleLevel(how, 0, 0, i + 1); }
//+ ConstOffset
//// what only the running shader knows is refused where it is used
Texture2D<float> first, second;
SamplerState how;
RWStructuredBuffer<float> b;
MAIN {
    Texture2D<float> either = id ? first : second, unused = id ? first : second, none;
    b[0] = either[uint2(0, 0)]; //~ V1207
    b[1] = none[uint2(0, 0)]; //~ V1207
    b[2] = first.SampleLevel(how, 0, 0, id); //~ V1109
}
//// heaps: -fspv-target-env=vulkan1.2 -fvk-bind-sampler-heap 5 2
MAIN {
    Texture2D<float> texture = ResourceDescriptorHeap[id]; SamplerState how = SamplerDescriptorHeap[1];
    RWByteAddressBuffer b = ResourceDescriptorHeap[2];
    b.Store(0, texture.SampleLevel(how, 0, 0));
}
//+ OpDecorate %SamplerDescriptorHeap Binding 5
//+ OpDecorate %ResourceDescriptorHeap Binding 0
//// Direct3D's packing: -fvk-use-dx-layout -fspv-preserve-bindings
cbuffer C { float2 a[2]; float2 b; float3 c; row_major float2x4 m; float d; };
cbuffer P { float4 late : packoffset(c2); float early : packoffset(c0.z); };
MAIN {}
//+ OpMemberDecorate %type_C 1 Offset 24
//+ OpMemberDecorate %type_C 3 ColMajor
//+ OpMemberDecorate %type_C 4 Offset 80
//+ OpMemberDecorate %type_P 1 Offset 8
//// overlapping members: -fspv-preserve-bindings
cbuffer P { float4 a : packoffset(c0);
    float b : packoffset(c0.y); }; //~ V1206
MAIN {}
//// constants of the pipeline: -fspv-target-env=vulkan1.3
[[vk::constant_id(3)]] const uint width = 8;
struct Push { bool on; float2x2 m; };
[[vk::push_constant]] Push push;
RWStructuredBuffer<float> b;
[numthreads(width, 1, 1)] void main() { if (push.on) b[width * 2] = push.m[1][0]; }
//+ OpDecorate %width SpecId 3
//+ LocalSizeId %width
//// device addresses: -fspv-target-env=vulkan1.2
struct Node;
typedef vk::BufferPointer<Node> Link;
struct Node { Link next; float value; };
struct Push { Link first; uint64_t address; };
[[vk::push_constant]] Push push;
MAIN {
    float sum = vk::RawBufferLoad<float2x2>(push.address)[1][0];
    for (Link at = push.first; at; at = at.Get().next) sum += at.Get().value;
    vk::RawBufferStore(push.address, sum);
}
//+ OpMemoryModel PhysicalStorageBuffer64
//// the Vulkan memory model: -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model
globallycoherent RWStructuredBuffer<uint> b;
globallycoherent RWTexture2D<uint> image;
groupshared uint shared_value;
MAIN { shared_value = b[0]; AllMemoryBarrierWithGroupSync(); image[uint2(0, 0)] = shared_value; InterlockedAdd(b[1], image[uint2(1, 1)]); }
//+ MakePointerVisible
//+ MakeTexelAvailable
//- Coherent
//// inline SPIR-V: -fspv-target-env=vulkan1.1
[[vk::ext_instruction(69, "GLSL.std.450")]] float3 unit(float3);
[[vk::ext_instruction(234)]] uint add([[vk::ext_reference]] uint place, uint scope, uint semantics, uint value);
[[vk::ext_builtin_input(24)]] static const uint3 groups;
RWStructuredBuffer<uint> b;
MAIN { b[1] = add(b[0], 1, 0, (uint)unit(groups).x); }
//+ Normalize
//+ BuiltIn NumWorkgroups
//// reflection: -fspv-reflect
RWStructuredBuffer<float2> b;
MAIN { b[b.IncrementCounter()] = id; }
//+ UserTypeGOOGLE "rwstructuredbuffer:<float2>"
//+ CounterBuffer %counter_var_b
//+ UserSemantic "SV_GroupIndex"
//// a heap's resource takes its coherence and format from its variable: -fspv-target-env=vulkan1.2
struct Targets { [[vk::image_format("rg16f")]] RWTexture2D<float2> motion; };
Targets targets;
MAIN {
    [[vk::image_format("r8")]] globallycoherent RWTexture2D<float> image = ResourceDescriptorHeap[0];
    image[uint2(0, 0)] = targets.motion[uint2(0, 0)].x;
}
//+ OpDecorate %ResourceDescriptorHeap Coherent
//+ 2 R8
//+ 2 Rg16f
//// a specialized group size before Vulkan 1.3
[[vk::constant_id(0)]] const int width = 8;
[numthreads(width, 2, 1)] void main() {}
//+ LocalSize 8 2 1
//+ BuiltIn WorkgroupSize
//// counters are bound function by function, dead calls too
RWStructuredBuffer<uint> a, b, c;
uint early(bool does) { return does ? c.IncrementCounter() : 0; }
uint callee() { return a.IncrementCounter(); }
MAIN { a[0] = early(false) + callee() + b.IncrementCounter(); }
//+ OpDecorate %counter_var_b Binding 3
//+ OpDecorate %counter_var_a Binding 5
//// the counters of a flattened array keep their order: -fspv-flatten-resource-arrays -fspv-reflect
RWStructuredBuffer<uint> b[3];
MAIN { b[0][0] = b[2].IncrementCounter() + b[1].IncrementCounter(); }
//+ OpDecorate %counter_var_b_1_ Binding 4
//+ CounterBuffer
//// a member without packoffset follows the one before
cbuffer C { float x; float4 a : packoffset(c1); float y; };
RWBuffer<float> found;
MAIN { found[0] = x + y; }
//+ 0 Offset 0
//+ 2 Offset 32
//// offsets are checked in an unused block
cbuffer C { float4 a : packoffset(c0);
    float b : packoffset(c0.z); }; //~ V1206
MAIN {}
//// a vector stays in its register
cbuffer C { float4 a : packoffset(c0.y); }; //~ V1206
MAIN {}
//// each element of a heap has its own format
MAIN {
    [[vk::image_format("rgba8")]] RWTexture2D<float4> small = ResourceDescriptorHeap[0];
    RWTexture2D<float4> plain = ResourceDescriptorHeap[1];
    small[uint2(0, 0)] = plain[uint2(0, 0)];
}
//+ Rgba8
//+ Rgba32f
//// a combined texture takes another sampler
[[vk::combinedImageSampler]] [[vk::binding(0)]] Texture2D t;
[[vk::combinedImageSampler]] [[vk::binding(0)]] SamplerState own;
SamplerState other; RWBuffer<float4> found;
MAIN { found[0] = t.SampleLevel(own, 0, 0) + t.SampleLevel(other, 0, 0); }
//+ OpSampledImage
//// what Vulkan lacks
Texture2D grid[2][3]; RWBuffer<float4> found;
MAIN { found[0] = grid[1][id].Load(0); } //~ V1118
//// an atomic operation needs a format: -fspv-use-unknown-image-format
RWTexture2D<uint> counts;
MAIN { InterlockedAdd(counts[uint2(0, 0)], 1); } //~ V1209
//// inline instructions take texels and give scenes: -fspv-target-env=vulkan1.2
[[vk::ext_instruction(229)]] float exchange([[vk::ext_reference]] float place, uint scope, uint order, float value);
[[vk::ext_instruction(4447)]] RaytracingAccelerationStructure scene_at(uint2 address);
RWTexture2D<float> t;
MAIN {
    RayQuery<0> query; RayDesc ray = (RayDesc)0;
    query.TraceRayInline(scene_at(id), 0, 1, ray);
    exchange(t[uint2(0, 0)], 1, 0, query.Proceed());
}
//+ OpImageTexelPointer
