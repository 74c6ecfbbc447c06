//// overloads
int f(int) { return 1; } int f(uint) { return 2; } int f(float) { return 3; } int f(float3) { return 4; }
int g(float2) { return 1; } int g(float4) { return 2; }
int h(double) { return 1; } int h(int) { return 2; }
int abs(bool) { return 9; }
MAIN {
    HOLDS(f(1) == 1 && f(1u) == 2 && f(1.0) == 3 && f(half(1)) == 3 && f(true) == 1 && f(int3(1, 2, 3)) == 4);
    HOLDS(g(int2(1, 2)) == 1 && g(int4(1, 2, 3, 4)) == 2 && h(1.0f) == 1 && abs(true) == 9 && abs(-2) == 2);
}
//// defaults and prototypes
int scale(int x, int by = 3);
MAIN { HOLDS(scale(2) == 6 && scale(2, 4) == 8); }
int scale(int value, int factor) { return value * factor; }
//// namespaces
static const int n = 1;
namespace a { static const int n = 2; struct S { int v; }; int get(S s) { return s.v + n; } namespace b { int deep() { return n + ::n; } } }
namespace a { typedef S T; }
using a::b::deep;
MAIN { a::T t = {5}; HOLDS(get(t) == 7 && deep() == 3); using namespace a::b; using U = a::S; U u = t; }
//// methods, bases and static members
struct Base { int a; int twice() { return 2 * get(); } int get() { return a; } static const int K = 4; static int count; static int make() { return K; } };
int Base::count = 7;
class Derived : Base { int b; void set(int v); int get() { return Base::get() + this.b; } };
void Derived::set(int v) { a = v; b = v + 1; count++; }
int of(Base base) { return base.a; }
void clear(inout Base base) { base.a = 0; }
MAIN {
    Derived d[2]; d[1].set(3);
    HOLDS(d[1].get() == 7 && d[1].twice() == 6 && of(d[1]) == 3 && Base::count == 8 && Derived::make() == d[0].K);
    clear(d[1]);
    HOLDS(d[1].get() == 4);
}
//// operators
struct V { int x; V operator+(V o) { V r = {x + o.x}; return r; } int operator[](int i) { return x * i; } int operator()(int a, int b) { return a - b; } bool operator<(int o) { return x < o; } V operator-() { V r = {-x}; return r; } };
MAIN { V v = {2}; HOLDS((v + v)[3] == 12 && v(5, 1) == 4 && v < 3 && (-v).x == -2); }
//// enumerations
enum Flags { A = 1, B = A << 1, C };
enum class Scoped : uint { X = 5, Y };
MAIN { Flags f = A | B; Scoped s = Scoped::Y; HOLDS(f == C && (uint)s == 6 && s != Scoped::X); }
//// a name may be a type and a variable
struct Light { float power; };
static Light Light = {2};
MAIN { float sample = 1, line = 2, point = 3; struct Light other = Light; HOLDS(other.power + sample + line + point == 8); }
//// comparisons are not template brackets
MAIN { int a = 1, b = 2, c = 3; if (a < b || c > a) a = 5; HOLDS(a == 5 && (a) - b == 3); }
//// auto and conforming literals: -HV 202x
auto half_of(int x) { return x / 2.0; }
MAIN { auto x = half_of(3); static_assert(sizeof(x) == 4 && sizeof(1) == 4 && sizeof(1l) == 8); HOLDS(x == 1.5); }
//// a function that is not inlined
RWStructuredBuffer<uint> first, second;
groupshared uint shared_total;
static uint calls;
[noinline] void count(RWStructuredBuffer<uint> into, inout uint total, out uint before) { InterlockedAdd(total, ++calls, before); into[calls] = 1; }
MAIN { uint before; count(first, shared_total, before); count(second, first[before], before); second[0] = calls; }
//+ OpFunctionCall
//+ %calls = OpVariable %_ptr_Private_uint Private
//// exports and imports: -T lib_6_3 -fspv-target-env=universal1.5
static float scale = 2;
float elsewhere(float x);
export float here(float x, out int y) { y = 1; return elsewhere(x) * scale++; }
//+ LinkageAttributes "here" Export
//+ LinkageAttributes "elsewhere" Import
//// a method sees its struct whole, and nothing after it
int kind(float) { return 1; }
struct S { int get() { return kind(later()) + max(1, 2); } int later() { return 0; } int max(float, float) { return 10; } };
int kind(int) { return 2; }
MAIN { S s; HOLDS(s.get() == 11); }
//// rarer forms
enum class Mode : uint;
enum class Mode : uint { A = 3 };
namespace a { namespace b { int const static k = 4; } }
namespace c = a::b;
MAIN { int x = 0; switch (c::k) case 3: case 4: x = (int)Mode::A; HOLDS(x == 3); }
//// the object of a static member is evaluated
static int calls = 0;
struct S { static const int k = 2; };
S make() { calls++; return (S)0; }
MAIN { HOLDS(make().k == 2 && calls == 1); }
//// an opened namespace adds to the overloads
int f(int) { return 1; }
namespace a { int f(float) { return 2; } }
struct S { int g() { return 1; } int g() const { return 2; } int h() const { return g(); } };
MAIN { using namespace a; int i = 0; S s; HOLDS(f(i) == 1 && f(0.5f) == 2 && s.h() == 2); }
//// an argument is copied in after all are evaluated
uint next(inout uint seed) { return ++seed; }
void add(inout uint seed, uint) { seed += 10; }
MAIN { uint seed = 0; add(seed, next(seed)); HOLDS(seed == 11); }
//// a loop's step may have arms that all return
RWBuffer<uint> b;
uint step_of(uint i) { for (;;) { if (b[i] > 3) return 1; else return 2; } }
MAIN { for (uint i = 0; i < b[0]; i += step_of(i)) b[i] = 0; }
//// effect objects
texture old; //~ V1306
MAIN {}
