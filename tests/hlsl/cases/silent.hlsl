//// registers of two kinds on one binding
cbuffer A : register(b0) { uint a; }; RWBuffer<uint> kept : register(u9);
Texture2D<uint> t : register(t0); //~ V1330
RWStructuredBuffer<uint> u : register(u0); //~ V1330
Buffer<uint> unused : register(t9);
MAIN { kept[0] = a + t[id.xx] + u[0]; }
//// a shift parts them: -fvk-t-shift 100 all
cbuffer A : register(b0) { uint a; }; Texture2D<uint> t : register(t0); RWBuffer<uint> kept : register(u9);
MAIN { kept[0] = a + t[id.xx]; }
//// what can alias
Texture2D<float> t : register(t0); SamplerState s : register(s0); Texture3D<float> volume : register(t0);
StructuredBuffer<float> a : register(t1); RWByteAddressBuffer b : register(u1);
Texture2D<float> images[] : register(t2); RWTexture2D<float> targets[] : register(u2);
MAIN { b.Store(0, t.SampleLevel(s, 0, 0) + volume[id.xxx] + a[0] + images[id][id.xx] + targets[id][id.xx]); }
//// two entry points may differ: -T lib_6_6
RWBuffer<uint> a : register(u0); RWStructuredBuffer<uint> b : register(u0);
[shader("compute")] [numthreads(1, 1, 1)] void one() { a[0] = 1; }
[shader("compute")] [numthreads(1, 1, 1)] void two() { b[0] = 1; }
//// reads of what nothing has written
RWBuffer<float> b; struct S { float x, y; };
float twice(float x) { return 2 * x; } //~ V1331
MAIN {
    float passed; b[5] = twice(passed);
    float never; b[0] = never; //~ V1331
    float2 sum; sum += b[1]; //~ V1331
    S s; s.x = 1; b[2] = s.x + sum.x;
    b[3] = s.y; //~ V1331
    float list[2]; list[0] = 1; b[4] = list[1]; //~ V1331
}
//// reads of what may have been written
RWBuffer<float> b; struct S { float x, y; }; struct Empty { float get() { return 1; } };
static float zero; static S zeros;
void fill(out float x) { x = 1; }
float ignore(float x) { return 1; } float relay(float x) { return ignore(x); }
float first(S s) { return s.x; }
MAIN {
    float maybe; if (id) maybe = 1; b[0] = maybe;
    float last; for (uint i = 0; i < id; i++) { if (i > 0) b[i] = last; last = b[i + 1]; }
    float given; fill(given); b[1] = given;
    float4 v; v.x = 1; v.yz = 2; b[2] = v.x;
    S half_done; half_done.x = 1; b[3] = first(half_done);
    float copy = zero; S copies = zeros; S cast = (S)0; b[4] = copy + copies.y + cast.y;
    float dummy; b[7] = relay(dummy);
    Empty empty; b[5] = empty.get();
    float dead; if (false) b[6] = dead;
}
//// a comment that is continued over nothing
// a drawing: \
// goes on: \

// #define OLD(x) \
    (x + 1)
#if 0
// skipped \
float f;
#endif
MAIN {}
//// -WX leaves them as warnings: -WX
RWBuffer<float> b;
MAIN { float x; b[0] = x; } //~ V1331
//+ OpImageWrite
//// each can be turned off: -Wno-uninitialized -Wno-shared-binding -Wno-comment
RWBuffer<float> b : register(u0); Buffer<float> c : register(t0); // D:\
float swallowed;
MAIN { float x; b[0] = x + c[0]; }
//// a loop that waits on a coherent buffer stays
globallycoherent RWStructuredBuffer<uint> turn;
MAIN { while (turn[0] != id) {} turn[1] = id; }
//+ OpLoopMerge
//// so does one that waits on a coherent image, through an inner loop
globallycoherent RWTexture1D<uint> done;
MAIN {
    uint count;
    do { count = 0; for (uint i = 0; i < id; i++) count += done[i]; } while (count < id);
    done[id] = 1;
}
//+ OpImageRead
//// a loop that reads coherent memory and waits for nothing goes
globallycoherent RWStructuredBuffer<uint> turn;
MAIN { uint sum = 0; for (uint i = 0; i < id; i++) sum += turn[i]; turn[0] = id; }
//- OpLoopMerge
