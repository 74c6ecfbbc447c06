//// an entry point does not list what is only preserved: -fspv-preserve-bindings -fspv-target-env=vulkan1.2
Texture2D unused : register(t0); RWBuffer<uint> used : register(u0);
[numthreads(1, 1, 1)] void main() { used[0] = 1; }
//+ OpEntryPoint GLCompute %main "main" %used
//+ OpDecorate %unused Binding 0
//- "main" %unused
//- %used %unused
//// a resource in a cbuffer does not take the block's register
RWBuffer<uint> first;
cbuffer C : register(b5, space1) { Buffer<uint> a; Buffer<uint> b; };
cbuffer D : register(b7) { Buffer<uint> c : register(t9); Buffer<uint> d; uint x; };
MAIN { first[0] = a[0] + b[0] + c[0] + d[0] + x; }
//+ OpDecorate %a Binding 1
//+ OpDecorate %a DescriptorSet 0
//+ OpDecorate %b Binding 2
//+ OpDecorate %c Binding 9
//+ OpDecorate %d Binding 3
//// packing splits arrays and matrices, and fills earlier locations: -T vs_6_0 -pack-optimized
struct O { float3 a : A; float2 b[2] : B; float2x2 c : C; int d : D; };
O main() { return (O)1; }
//+ OpDecorate %out_var_B Component 0
//+ OpDecorate %out_var_C Component 2
//+ OpDecorate %out_var_D Component 3
//- OpTypePointer Output %mat
//- OpTypePointer Output %_arr
//// a struct that DXC may pad in a byte-address buffer
struct Span { float3 from, to; }; struct Tight { float4 a; uint2 b, c; }; struct Odd { float3 a; };
RWByteAddressBuffer b;
MAIN {
    Span s = b.Load<Span>(0); //~ V1307
    b.Store(32, s); //~ V1307
    b.Store(64, b.Load<Tight>(128).c + b.Load<Odd>(0).a.xy);
    b.Store(0, b.Load<Odd[2]>(0)[1].a); //~ V1307
}
//// and does not with Direct3D's layout: -fvk-use-dx-layout
struct Span { float3 from, to; }; RWByteAddressBuffer b;
MAIN { b.Store(32, b.Load<Span>(0)); }
//// matrices that DXC stores by columns there
struct S { row_major float4x4 m; }; RWByteAddressBuffer b;
MAIN {
    b.Store(0, b.Load<float2x2>(0));
    b.Store(0, b.Load<S>(0).m[1]); //~ V1307
}
//// also with -Zpr: -Zpr
RWByteAddressBuffer b;
MAIN { b.Store(0, b.Load<float2x2>(0)[1]); } //~ V1307
//// but not with its own flag: -Zpr -fspv-use-legacy-buffer-matrix-order
RWByteAddressBuffer b;
MAIN { b.Store(0, b.Load<float2x2>(0)[1]); }
//// enumerations in buffers
enum Plain : uint { A }; enum Wide : uint64_t { B };
struct S { Plain p;
    Wide w; }; //~ V1307
RWStructuredBuffer<S> b;
MAIN { b[0].p = b[1].p; }
//+ OpTypeStruct %int %ulong
//// an argument that is reached by a second name
struct State { uint seed, other; }; static State state; RWBuffer<uint> b;
uint peek(inout uint x) { x++; return state.seed; } //~ V1307
uint before(inout uint x) { uint old = state.seed; x++; return old + state.other++; }
void both(inout uint x, inout uint y) { x++; y++; }
MAIN { uint2 v = id; both(v.x, v.y); b[0] = before(state.seed) + peek(state.seed) + v.x; }
//// or passed twice
RWBuffer<uint> b;
void both(inout uint x, inout uint y) { x++; y++; } //~ V1307
MAIN { both(id, id); b[0] = id; }
//// or through indices that may be equal, which a swap cannot tell
RWBuffer<uint> b; static uint table[4];
void swap(inout uint x, inout uint y) { uint t = x; x = y; y = t; }
void mix(inout uint x, inout uint y) { x ^= y; y ^= x; } //~ V1307
uint peek(inout uint x) { x++; return table[b[3]]; } //~ V1307
MAIN { uint a[4] = { 1, 2, 3, 4 }; swap(a[b[0]], a[b[1]]); mix(a[b[0]], a[b[1]]); b[0] = a[id] + peek(table[id]); }
//// or in a call that is not inlined
RWBuffer<uint> b; static uint seen, unseen;
[noinline] void peek(inout uint x) { x++; b[0] = seen; }
[noinline] void both(inout uint x, inout uint y) { x++; b[1] = y; }
MAIN {
    uint a[2] = { 1, 2 };
    peek(unseen); both(a[0], a[1]);
    peek(seen); //~ V1307
    both(a[0], a[id]); //~ V1307
}
//// a pointer's alignment reaches its parts: -fspv-target-env=vulkan1.2
struct S { float4 a; float2 b; float2 c; }; RWStructuredBuffer<uint64_t> b;
MAIN {
    vk::BufferPointer<S, 32> p = vk::BufferPointer<S, 32>(b[0]);
    p.Get().a = 1; p.Get().b = 2; p.Get().c = 3;
    b[1] = vk::RawBufferLoad<uint4>(b[2], 64).x;
}
//+ Aligned 32
//+ Aligned 16
//+ Aligned 8
//+ Aligned 64
//// pointers of other alignments: -fspv-target-env=vulkan1.2
struct S { float4 a; }; struct D : S { float b; }; RWStructuredBuffer<uint64_t> b;
typedef vk::BufferPointer<D, 16> P;
MAIN {
    P p = P(b[0]);
    vk::BufferPointer<D, 4> q = p;
    vk::BufferPointer<D> r = vk::BufferPointer<D>(q);
    vk::static_pointer_cast<S, 16>(p).Get().a = vk::reinterpret_pointer_cast<uint, 4>(r).Get();
}
//// flattened arrays with run-time indices: -T ps_6_0 -fspv-flatten-resource-arrays
struct M { float4 tint; }; struct Pair { Texture2D t; SamplerState s; };
Texture2D t[2][2]; SamplerState s[2]; ConstantBuffer<M> c[2]; RWTexture2D<uint> u[2]; Pair pairs[2]; RWStructuredBuffer<uint> w[2];
[noinline] float4 far(Texture2D one, float2 uv) { return one.Sample(s[0], uv); }
float4 main(float2 uv : UV, uint i : I) : SV_Target {
    float4 sum = pairs[i].t.Sample(pairs[i].s, uv) + far(t[i][0], uv);
    for (uint k = 0; k < 2; k++) {
        uint status, width, stride;
        sum += t[k][i].Sample(s[k], uv, 0, 1, status) * c[k].tint + status;
        InterlockedAdd(u[k][uv], w[k].IncrementCounter());
        w[i].GetDimensions(width, stride);
        if (width > stride) sum += t[0][0].Sample(s[0], uv);
    }
    return sum;
}
//+ OpSwitch
//- OpTypeArray
//// a test for a NaN
RWBuffer<float> b;
MAIN { float x = b[0]; b[0] = x != b[1];
    b[1] = x != x; } //~ V1307
//// any comparison that may meet one, where NaNs are kept: -Gis -fspv-target-env=vulkan1.2
RWBuffer<float> b;
MAIN { b[0] = (1.0f != 2.0f) + (b[0] == b[1]);
    b[1] = b[2] != 0; } //~ V1307
//// flags that change nothing: -Zs -exports main -Qunused-arguments -fdiagnostics-color -fdiagnostics-color=never -ftime-trace=a.json --all-warnings
MAIN {}
//// only the first errors: -ferror-limit=2
MAIN { a = 1; //~ V1101
    b = 1; //~ V1101
    c = 1; }
//// shared memory that nothing reads needs nothing
groupshared double lost[4]; groupshared uint kept, counted; RWBuffer<uint> b;
[noinline] uint peek() { return kept; }
MAIN { lost[id] = b[0]; kept = 1; counted = 0; InterlockedAdd(counted, 1); b[0] = peek(); }
//- Float64
//+ OpStore %kept
//+ OpStore %counted
//// clip planes do nothing: -T vs_6_0
float4 plane;
[clipplanes(plane)] float4 main() : SV_Position { return 0; } //~ V1304
//// a global of an inline type, which DXC gives no binding: -T ps_6_0
[[vk::ext_type_def(0, 21)]] void define_int([[vk::ext_literal]] int bits, [[vk::ext_literal]] int sign);
vk::ext_type<0> unused; //~ V1307
static vk::ext_type<0> own;
Texture2D later;
float4 main() : SV_Target { define_int(32, 0); return later[uint2(0, 0)]; }
//+ OpDecorate %later Binding 1
//// an offset in a register: -T ps_6_0
Texture2D a : register(t1[2]); //~ V1307
Texture2D b : register(t7[0]);
float4 main() : SV_Target { return a[uint2(0, 0)] + b[uint2(0, 0)]; }
//+ OpDecorate %a Binding 3
