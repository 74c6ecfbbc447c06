//// a literal that is shifted has 32 bits, and a sign unless the count is a uint
MAIN {
    uint u = 28, top = 31, past = 40; int i = 28; uint64_t wide = 31;
    HOLDS(~0 >> u == 15 && ~0 >> i == -1 && (1 << top) > 0 && float(1 << top) == 2147483648.0 && (1 << wide) < 0);
    uint64_t cut = 1 << past, whole = 1ull << past, folded = 1 << 40;
    HOLDS(cut == 256 && whole == 0x10000000000 && folded == whole);
    HOLDS((0x100000001 << u) == 0x10000000); //~ V1302
}
//// a choice between literals is a signed literal
MAIN {
    bool yes = true, no = false;
    float low = yes ? -1 : 0x80000000, high = no ? -1 : 0x80000000;
    uint mask = ~(yes ? 1 : 0) >> 1, half_way = (no ? 0 : 0xffffffff) / 2, wrapped = (yes ? 0x80000000 : 1) * 2 + 3;
    HOLDS(low == -1 && high == 2147483648.0 && mask == 0xffffffff && half_way == 0x7fffffff && wrapped == 3);
    HOLDS((yes ? -1 : 1) < 0x80000000 && float(-(yes ? 0x80000000 : 0)) < 0 && ((yes ? 1 : 2) << 40) >> 39 == 2);
}
//// and needs no 64 bits where 32 give the same
RWStructuredBuffer<uint> b;
MAIN { b[0] = id ? -1 : 0x80000000; b[1] = (id ? 0xffffffff : 5) * 3 - 1; b[2] = ~(id ? 1 : 0) >> 1; b[3] = asuint(float(id ? -1 : 0xffffffff)); }
//- Int64
//// a literal is unsigned in an atomic on raw memory: -fspv-target-env=vulkan1.2
RWByteAddressBuffer bytes;
MAIN { bytes.InterlockedMax(0, 5); bytes.InterlockedMin(4, -5); bytes.InterlockedMax64(8, 5); bytes.InterlockedMin64(16, -5); }
//+ OpAtomicUMax %uint
//+ OpAtomicUMax %ulong
//+ OpAtomicSMin
//- OpAtomicSMax
//- OpAtomicUMin
//// hexadecimal floats
static_assert(0x1p-2f == 0.25 && 0x1.8p1 == 3 && 0x.8P+0 == 0.5 && 0xAp0h == 10 && 0x1.fffffep-1f == asfloat(0x3f7fffff));
static_assert(0x1p-1074l > 0 && 0x1.00000000000008000001p0l > 1 && 0x1.00000000000008p0l == 1 && 0x1f == 31);
MAIN {}
//// need their exponent
static const float a = 0x1.8; //~ V1001
static const float b = 0x1p; //~ V1001
MAIN {}
//// the ranks of conversions: -enable-16bit-types
int a(bool) { return 1; } int a(float) { return 2; }
int b(int64_t) { return 1; } int b(uint) { return 2; } int b(int16_t) { return 3; }
int c(bool2) { return 1; } int c(float) { return 2; }
int d(float2) { return 1; } int d(double) { return 2; }
int e(float) { return 1; } int e(int3) { return 2; }
MAIN { int i = 1; HOLDS(a(i) == 1 && a(1u) == 1 && a(1) == 1 && a(1.5) == 2 && b(i) == 1 && c(i) == 1 && d(1.0f) == 1 && e(float3(1, 2, 3)) == 2); }
//// the min types stay overloads of their own with 16 bits: -enable-16bit-types
int f(half) { return 1; } int f(min16float) { return 2; } int f(min10float) { return 3; }
int f(int16_t) { return 4; } int f(min16int) { return 5; } int f(min12int) { return 6; } int f(uint16_t) { return 7; } int f(min16uint) { return 8; }
int size(StructuredBuffer<half>) { return 2; }
StructuredBuffer<min16float> narrow;
MAIN {
    min16float m = 1; min16uint u = 65535;
    HOLDS(f(m) == 2 && f(m * 2) == 2 && f(m + half(1)) == 1 && f((min10float)1) == 3 && f((min16int)1) == 5 && f((min12int)1) == 6 && f(u) == 8);
    HOLDS(sizeof(m) == 2 && u + 1 == 0 && size(narrow) == 2);
}
//// a cast between a scalar and bit-fields moves the whole word
struct Handle { uint kind : 4; uint slot : 28; };
struct Two { Handle first[2]; float rest; };
static const Handle fixed = { 5, 7 };
MAIN {
    Handle handle = (Handle)0x321; Two two = (Two)0x21;
    HOLDS(handle.kind == 1 && handle.slot == 0x32 && (uint)fixed == 0x75 && two.first[1].slot == 2 && two.rest == 33 && (int)two == 0x21);
}
//// a bit-field without a name takes no value from a list
static const uint gap = 4;
struct Spaced { uint : 2; uint low : 2; uint : gap; uint high : 4; uint : 4; };
MAIN { Spaced one = { 3, 5 }, all[] = { 1, 2, one, 3, 4 }; HOLDS((uint)one == 0x50c && all[1].high == 5 && all[2].low == 3 && sizeof(all) == 12); }
//// an enumeration's bit-field holds each of its values
enum Side { North, East, South, West };
enum Step { Back = -1, Stay, Forth };
struct Move { Side side : 2; Step step : 2; };
MAIN { Move move = { West, Back }; int both[2] = { move }; HOLDS(move.side == West && move.step == Back && both[0] == 3 && sizeof(Move) == 4); }
//// where Direct3D and dxc -spirv pack bit-fields differently
enum class Kind : uint { A };
struct Signs { int a : 4; uint b : 4; }; //~ V1322
struct Tagged { Kind kind : 4; uint rest : 28; }; //~ V1322
struct Broken { uint a : 4; uint : 0; uint b : 4; }; //~ V1322
struct Same { int a : 16; int b : 16; uint c : 4; uint64_t d : 4; };
static_assert(sizeof(Signs) == 4 && sizeof(Tagged) == 4 && sizeof(Broken) == 8 && sizeof(Same) == 16);
MAIN {}
//// a constant's name after a colon is a semantic
static const uint bits = 4;
struct Key { uint slot : bits; uint other : OTHER; uint low : (bits); }; //~ V1321
MAIN { HOLDS(sizeof(Key) == 12); }
//// the members of an anonymous struct belong to the struct around it
struct Light { struct { uint red; struct { uint green; }; }; uint range; uint sum() { return red + green + range; } };
struct Spot : Light { struct { float cone; }; };
StructuredBuffer<Spot> spots;
RWBuffer<uint> found;
MAIN { Spot spot = { 1, 2, 3, 4 }; spot.green += 5; found[0] = spots[0].range; HOLDS(spot.sum() == 11 && spot.cone == 4 && sizeof(Spot) == 16); }
//+ OpMemberDecorate %Light 1 Offset 8
//// and may not repeat its names
struct Light { uint red;
    struct { uint red; }; }; //~ V1102
MAIN {}
//// a struct without a name converts to one with the same members
struct Outer { struct { int x; } field; };
MAIN { Outer outer = { 3 }; struct { int x; } local = outer.field; HOLDS(local.x == 3); }
//// a static member may have its struct's own type
struct Step { int2 by; static const Step north; };
const Step Step::north = { 0, 5 };
MAIN { HOLDS(Step::north.by.y == 5 && sizeof(Step) == 8); }
//// a base may hold resources
struct Source { Texture2D<uint> texture; uint at(uint2 place) { return texture[place]; } };
struct Copier : Source { RWBuffer<uint> target; void run() { target[0] = at(1); } };
Copier bound;
Texture2D<uint> loose;
MAIN { bound.run(); Copier local = bound; local.texture = loose; local.run(); }
//+ OpImageFetch
//// a groupshared parameter takes only groupshared memory: -HV 202x
groupshared int4 near;
int which(groupshared int4 place) { place.x = 1; return 1; }
int which(int4 value) { return 2; }
int onwards(groupshared int4 place) { return which(place); }
MAIN { int4 local = 0; HOLDS(which(near) == 1 && which(local) == 2 && which(3) == 2 && onwards(near) == 1); }
//// and nothing else: -HV 202x
void clear(groupshared int place) { place = 0; }
MAIN { int local; clear(local); } //~ V1106
//// a vector as the condition between two scalars is truncated: -HV 202x
MAIN { HOLDS((bool2(false, true) ? 1 : 2) == 2); } //~ V1301
//// but not between two vectors: -HV 202x
MAIN { int2 both = bool2(false, true) ? int2(1, 1) : int2(2, 2); } //~ V1105
//// Barrier: -T cs_6_8
RWBuffer<uint> b;
RWStructuredBuffer<uint> s;
MAIN { Barrier(GROUP_SHARED_MEMORY, GROUP_SYNC | GROUP_SCOPE); Barrier(ALL_MEMORY, DEVICE_SCOPE); Barrier(b, GROUP_SCOPE); Barrier(s, DEVICE_SCOPE | GROUP_SYNC); }
//+ OpControlBarrier %uint_2 %uint_2 %uint_264
//+ OpMemoryBarrier %uint_1 %uint_2376
//+ OpMemoryBarrier %uint_2 %uint_2120
//+ OpControlBarrier %uint_2 %uint_1 %uint_2120
//// takes constant flags: -T cs_6_8
MAIN { Barrier(id, GROUP_SYNC); } //~ V1109
//// and a group only where there is one: -T ps_6_8
void main() {
    Barrier(ALL_MEMORY, DEVICE_SCOPE);
    Barrier(UAV_MEMORY, GROUP_SYNC | GROUP_SCOPE); //~ V1204
}
//// what DXC only warns of
RWStructuredBuffer<uint> b;
Texture2D t; SamplerComparisonState s;
float4 unused() { return t.GatherCmpGreen(s, 0, 0); }
MAIN {
    [unroll(-1)] for (uint i = 0; i < id; i++) b[i] = 0; //~ V1112
    uint status = 0;
    b[0] = b.Load(1, status) + status; //~ V1304
}
