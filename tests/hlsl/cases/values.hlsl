//// literals take their types from their use
MAIN {
    uint n = 31;
    HOLDS((1 << n) >> n == 1u && 7 / 2 == 3 && 7 / 2.0 == 3.5 && -7 % 3 == -1 && 010 == 8 && 0x10u == 16);
    uint64_t wide = 1ull << (n + 9);
    HOLDS(wide == 0x10000000000 && 4000000000 + 4000000000 == 8000000000);
    float f = n > 0 ? -1 : 1;
    HOLDS(f == -1 && uint(-1) > 0 && !(-1 < 0u) && (1.0 / 3).xx.y == 1.0f / 3.0f);
}
//// shifts are modulo the width
MAIN { uint n = 33; int m = -8; HOLDS((1u << n) == 2 && m >> n == -4 && uint(m) >> 29 == 7); }
//// conversions
MAIN {
    float x = -2.75; bool2 b = float2(0, 0.5); int i = 300;
    HOLDS(int(x) == -2 && !b.x && b.y && b.y + b.y == 2 && int64_t(-i) == -300 && uint64_t(uint(-i)) == 4294966996);
    i *= 0.5;
    HOLDS(i == 150 && asuint(1.0f) == 0x3f800000 && asint(asfloat(5)) == 5);
}
//// matrices are counted by rows
MAIN {
    float3x3 m = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    float2x2 corner = (float2x2)m;
    HOLDS(corner[1][0] == 4 && m._m12 == 6 && all(m._11_22_33 == float3(1, 5, 9)) && all((float4)corner == float4(1, 2, 4, 5)));
    m[1].zx = float2(0, -1); m._m00_m22 = m._m22_m00;
    HOLDS(all(m[1] == float3(-1, 5, 0)) && m[0][0] == 9 && transpose(m)[0][1] == -1);
    int2x3 a = {1, 2, 3, 4, 5, 6};
    HOLDS(all(mul(a, int3(1, 0, 2)) == int2(7, 16)) && all(mul(int2(1, 1), a) == int3(5, 7, 9)) && mul(a, transpose(a))[0][1] == 32);
    float3x1 column = {1, 2, 3};
    HOLDS(column[2].x == 3 && mul(column, float1x2(1, 10))[2][1] == 30);
}
//// initializers and casts flatten
struct Inner { float2 a; int b[2]; };
struct Outer { Inner inner; uint3 c; };
MAIN {
    Outer o = {float3(1, 2, 3), {4}, int2(5, 6), 7};
    float all[] = {o, 8};
    HOLDS(o.inner.b[0] == 3 && o.c.z == 7 && all[7] == 8 && sizeof(all) == 32 && ((Outer)2).c.y == 2);
    float4 head = (float4)o;
    HOLDS(head.w == 4 && ((Inner)all).b[1] == 4);
}
//// bit-fields
struct Packed { int low : 3; int : 2; int high : 4; uint own : 8; }; //~ V1322
MAIN {
    Packed p = (Packed)0;
    p.low = 7; p.high = 5; p.own = 300;
    HOLDS(p.low == -1 && p.high == 5 && p.own == 44 && ++p.high == 6 && sizeof(Packed) == 4);
}
//// HLSL 2021 short-circuits
MAIN { int n = 0; bool b = false && n++; b = true || n++; int c = b ? n : n++; HOLDS(n == 0); }
//// HLSL 2018 does not: -HV 2018
MAIN {
    int n = 0; bool b = false && n++; int c = b ? n++ : 5;
    HOLDS(n == 2 && all((int2(1, 0) ? 3 : int2(4, 5)) == int2(3, 5)));
    for (int i = 0; i < 1; i++) {}
    i = 2;
}
//// arguments are copied in and out
static int total = 1;
void add(inout int a, inout int b) { a += 1; b += 10; total += 100; } //~ V1307
void split(float x, out int whole, out float2 both) { whole = int(x); both = x; }
MAIN {
    int v = 0; add(v, v);
    HOLDS(v == 10);
    total = 1; add(total, v);
    HOLDS(total == 2);
    float4 f = 0; split(2.5, f.w, f.yx);
    HOLDS(all(f == float4(2.5, 2.5, 0, 2)));
}
//// jumps out of unrolled loops
int find(int wanted) {
    [unroll] for (int i = 0; i < 4; i++) {
        [unroll] for (int j = 0; j < 4; j++) {
            switch (j) { case 0: continue; case 1: break; default: if (i * j == wanted) return i * 10 + j; }
            if (j > i) break;
        }
    }
    return -1;
}
MAIN { HOLDS(find(6) == 23 && find(5) == -1 && find(0) == -1); }
//// a static local is initialized once
int next(int first) { static int n = first; return n++; }
MAIN { HOLDS(next(5) == 5 && next(9) == 6); }
//// what a loop does not change stays known
RWStructuredBuffer<uint> b;
MAIN { struct { int fixed, moving; } s = {7, 0}; for (uint i = 0; i < id; i++) s.moving += s.fixed; b[0] = s.moving; HOLDS(s.fixed == 7); }
//// constant expressions
static const uint3 size = uint3(2, 3, 4) * 2;
static const int table[] = {3, 1, 4};
enum Mode : uint { Off, On = 4, Both };
groupshared float tile[size.y + table[2] + max(1, 2) + countbits(7u) + firstbithigh(256u) + Both];
MAIN { static_assert(sizeof(tile) == 4 * 28, "size"); }
//// precise reaches back
RWStructuredBuffer<float> b;
MAIN { float product = b[0] * b[1]; precise float sum = product + b[2]; b[3] = sum; }
//+ NoContraction
//// min precision
RWStructuredBuffer<float> b;
MAIN { min16float x = (min16float)b[0]; b[1] = x * x; }
//+ RelaxedPrecision
//- Float16
//// short branches become selections
RWStructuredBuffer<float> b;
MAIN { float x = b[0]; if (id > 1 && x < 2) x *= 3; b[0] = x; }
//- OpBranchConditional
//// but not without optimization: -O0
RWStructuredBuffer<float> b;
MAIN { float x = b[0]; if (id > 1) x *= 3; b[0] = x; }
//+ OpBranchConditional
//// a guarded load or division stays guarded
RWStructuredBuffer<uint> b;
StructuredBuffer<uint> source;
MAIN { b[0] = id < 4 ? source[id] : 0; b[1] = id != 0 ? 100 / id : 0; }
//- OpSelect %
//// a loop with no effect goes, with what it needs
RWStructuredBuffer<uint> b;
MAIN { double sum = 0; for (uint i = 0; i < id; i++) sum += i; b[0] = 1; }
//- OpLoopMerge
//- Float64
//// an endless loop stays
MAIN { for (;;) {} }
//+ OpLoopMerge
//// picked components keep their order in a matrix
MAIN {
    float4 v = {1, 2, 3, 4}; float3x3 m = {1, 2, 3, 4, 5, 6, 7, 8, 9}; float1x3 row = m[1];
    HOLDS(float2x2(v.wzyx)._m01 == 3 && ((float1x2)v.zw)._m00 == 3 && ((float2x2)v.xyxy)._m11 == 2);
    HOLDS(row._m02 == 6 && ((float1x3)(float3)(float3x1)m)._m01 == 4);
}
//// a literal keeps its value
struct Mixed { float f; double d; int i; };
RWBuffer<uint> found;
MAIN { found[0] = firstbithigh(0x80000000); HOLDS(((Mixed)0.1).d == 0.1l && ((Mixed)16777217.0).i == 16777217); }
//+ FindUMsb
