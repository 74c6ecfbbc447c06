//// a cast or a subtraction, by the scope of the name
namespace scene { struct Light { float3 color; }; typedef int Count; }
namespace limits { static const uint Light = 8; }
enum class Kind { Count = 3 };
template <typename Wide> Wide twice(Wide x) { return x + x; }
namespace rules { template <typename T> static const bool Wide = sizeof(T) > 4; }
template <bool B, typename T> struct Pick { static const uint value = B ? 8 : 4; };
int hidden(int Light) { using namespace scene; return (Light) - 1 + (Count) - 1.5; }
MAIN {
    HOLDS((limits::Light) - 1 == 7 && (scene::Count) - 1.5 == -1 && (int)(Kind::Count) - 1 == 2 && hidden(5) == 3);
    HOLDS(Pick<(rules::Wide<double>), void>::value + twice(1u) == 10);
}
//// a comparison or a template's arguments, by the scope of the name
namespace lib { template <int N> int size(int x) { return N + x; } }
namespace app { static const int size = 1; }
struct Tool { template <int N> int count(int x) { return N * x; } };
struct Bag { int count; bool later() { return (Tool) - 1 < Row && 5 > (2); } int Tool, Row; };
MAIN {
    int a = 2, b = 3; Bag bag = { 1, 1, 1 }; Tool tool;
    if (app::size < a && b > a) a = 4;
    HOLDS(a == 4 && lib::size<2>(3) == 5 && tool.count<2>(3) == 6 && bag.count < a && b > (2) && bag.later());
}
//// a namespace may have a built-in one's name
namespace engine { namespace hlsl { namespace mpl { template <int N> static const int twice = 2 * N; } } }
using namespace engine;
using namespace hlsl;
static int table[mpl::twice<2>];
MAIN { HOLDS(sizeof(table) == 16); }
//// a template sees what was declared before it
static const int lanes = 32;
int kind(float) { return 1; }
namespace detail { static const int base = 7; }
namespace lib {
template <typename T> int all(T x) { return kind(x) * 1000 + lanes + detail::base; }
template <typename A, typename B> struct Product { static B of(A a, B b) { return mul(a, b); } };
template <typename A, typename B> B mul(A a, B b) { return Product<A, B>::of(a, b); }
namespace detail { static const int other = 1; }
static const int lanes = 4;
}
int kind(int) { return 2; }
MAIN { HOLDS(lib::all(1) == 1039 && lib::mul(float2x2(1, 2, 3, 4), float2(1, 1)).y == 7); }
//// and nothing after it
template <typename T> int early(T x) { return later(x); } //~ V1101
template <typename T> int value() { return constant; } //~ V1101
int later(int) { return 1; }
static const int constant = 1;
MAIN { early(1); value<int>(); }
//// later functions are found through dependent arguments only
template <typename T> struct Box { T item; };
namespace game { struct Unit { int hp; }; enum Side { Left }; template <typename T> int weigh(T) { return 0; } }
template <typename T> int both(T x) { game::Unit unit; return weigh(x) * 10 + weigh(unit); }
template <typename T> int of_vector(T x) { return length_of(x); }
namespace game { int weigh(Unit) { return 1; } int weigh(Box<Unit>) { return 2; } int weigh(Side) { return 3; } template <int N> int nth(Unit) { return N; } }
int length_of(float3) { return 3; }
MAIN {
    game::Unit unit; Box<game::Unit> box;
    HOLDS(both(unit) == 10 && both(box) == 20 && both(game::Left) == 30 && weigh(box) == 2 && nth<4>(unit) == 4);
    HOLDS(of_vector(float3(1, 2, 3)) == 3);
}
//// a dependent base is not searched
static const int lanes = 32;
struct Narrow { static const int lanes = 4; int own; };
template <typename Base> struct Kernel : Base { static const int width = lanes; int get() { return this.lanes + Base::lanes; } };
template <typename T> struct Fixed : Narrow { typedef Narrow Plain; struct Inner : Plain { static const int width = lanes; }; static const int width = lanes; };
MAIN { Kernel<Narrow> kernel; HOLDS(kernel.width == 32 && kernel.get() == 8 && Fixed<int>::width == 4 && Fixed<int>::Inner::width == 4); }
//// not even where nothing else has the name
struct Narrow { int own; };
template <typename Base> struct Kernel : Base { int get() { return own; } }; //~ V1101
MAIN { Kernel<Narrow> kernel; kernel.get(); }
//// a name in two opened namespaces or two bases is ambiguous
namespace a { static const int k = 1; typedef int T; } namespace b { static const int k = 2; typedef int T; }
struct A { int m; }; struct B { int m; }; struct C : A, B {};
MAIN {
    using namespace a; using namespace b; C c;
    T fine = k; //~ V1107
    c.m = 1; //~ V1107
}
//// specializations are ordered by deduction
template <typename A, typename B> struct Path { static const int id = 0; };
template <typename T, typename U> struct Path<T, vector<U, 3> > { static const int id = 1; };
template <typename T> struct Path<T, float3> { static const int id = 2; };
template <typename T> struct Path<vector<T, 3>, vector<T, 3> > { static const int id = 3; };
template <typename T, int N> struct Path<T[N], T> { static const int id = 4; };
template <typename T> struct Path<T[2], T> { static const int id = 5; };
template <typename T> static const int rank = 0;
template <typename T, int N> static const int rank<vector<T, N> > = 1;
template <int N> static const int rank<vector<int, N> > = 2;
static_assert(Path<int, float3>::id == 2 && Path<int, int3>::id == 1 && Path<int3, int3>::id == 3);
static_assert(Path<int[3], int>::id == 4 && Path<int[2], int>::id == 5 && rank<int> == 0 && rank<float2> == 1 && rank<int2> == 2);
MAIN {}
//// and so are function templates
template <typename T, typename U> int f(T, U) { return 0; }
template <typename T> int f(T, T) { return 1; }
template <typename T> int f(vector<T, 3>, vector<T, 3>) { return 2; }
template <typename T> int g(vector<T, 3>) { return 1; }
int g(float2) { return 2; }
MAIN { HOLDS(f(1u, 1.0f) == 0 && f(1u, 1u) == 1 && f(int3(1, 2, 3), int3(1, 2, 3)) == 2 && f(int2(1, 2), int2(1, 2)) == 1 && g(int2(1, 2)) == 2); }
//// a tie is reported
template <typename A, typename B> struct S { static const int v = 0; };
template <typename A> struct S<A, int> { static const int v = 1; };
template <typename B> struct S<int, B> { static const int v = 2; };
template <typename T> int f(T, vector<int, 2>) { return 1; }
template <typename T, int N> int f(vector<T, N>, vector<T, N>) { return 2; }
MAIN {
    int v = S<int, int>::v; //~ V1107
    f(int2(1, 2), int2(1, 2)); //~ V1107
}
//// declarations that differ only in a condition are two templates
template <bool B> struct If {};
template <> struct If<true> { using type = bool; };
template <typename T, typename If<sizeof(T) == 4>::type = true> int words(T);
template <typename T, typename If<sizeof(T) == 8>::type = true> int words(T) { return 2; }
template <typename U, typename If<sizeof(U) == 4>::type> int words(U) { return 1; }
MAIN { HOLDS(words(1u) == 1 && words(uint2(1, 2)) == 2); }
//// what is not used is not instantiated
struct Plain { static int make() { return 1; } };
template <typename T> int shade(T, int start = T::make()) { return start * 2; }
template <typename T> int measure(T x) { return x.absent; }
template <typename T> struct Lazy {
    struct Inner { typename T::absent m; };
    struct Used { T m; };
    static const int bad;
    int method(int n = T::absent) { return n; }
};
template <typename T> const int Lazy<T>::bad = T::absent;
MAIN { Lazy<int> lazy; Lazy<int>::Used used = { 2 }; HOLDS(shade(1u, 3) + shade((Plain)0) == 8 && lazy.method(used.m) == 2 && sizeof(measure(1)) == 4); }
//// a definition may rename the parameters
template <typename A, typename B = A> struct Pair;
template <typename X, typename Y> struct Pair { int first(); struct Inner; };
template <typename Y, typename X> int Pair<Y, X>::first() { return sizeof(Y); }
template <typename Y, typename X> struct Pair<Y, X>::Inner { Y m; };
MAIN { Pair<double, int> pair; HOLDS(pair.first() == 8 && sizeof(Pair<double, int>::Inner) == 8 && sizeof(Pair<int2>::Inner) == 8); }
//// what follows a qualified name sees its struct
namespace lib { template <typename T> struct Size { static const int value = 0; }; }
template <> struct ::lib::Size<float> { static const int value = 4; };
struct Table { static const uint count = 2; static const uint primes[count]; typedef int Whole; static int cut(float x); };
const uint Table::primes[count] = { 2, 3 };
int Table::cut(float x) { return (Whole) - x; }
MAIN { HOLDS(lib::Size<float>::value == 4 && Table::primes[1] == 3 && Table::cut(2.5) == -2); }
//// decltype tells names from places
template <typename A, typename B> struct same { static const bool value = false; };
template <typename A> struct same<A, A> { static const bool value = true; };
static const int k = 1;
static int all[2];
struct S { float m; };
static S s;
static_assert(same<decltype(k), const int>::value && same<decltype(s.m), float>::value && same<decltype(k + 1), int>::value);
static_assert(!same<decltype(all[0]), int>::value && same<decltype((s.m)), decltype((s.m))>::value && !same<decltype((s.m)), float>::value);
MAIN { decltype(all[0]) copy = 2; HOLDS(copy == 2); }
//// a temporary may stand for a method's inout parameter
template <typename T> T make();
template <typename T> struct Void { using type = void; };
template <typename A, typename = void> struct CanGet { static const bool value = false; };
template <typename A> struct CanGet<A, typename Void<decltype(make<A>().get(make<int>()))>::type> { static const bool value = true; };
struct Reader { int get(inout int v) { return ++v; } };
static_assert(CanGet<Reader>::value && !CanGet<int>::value);
int through(const int fixed) { Reader reader; return reader.get(fixed) * 10 + fixed; } //~ V1320
MAIN { Reader reader; HOLDS(through(3) == 43 && reader.get(1 + 1) == 3); } //~ V1320
//// explicit instantiation
template <typename T> struct Box { T item; T get() { return item; } };
template <typename T> T twice(T x) { return x + x; }
template struct Box<float>;
extern template struct Box<int>;
template float twice<float>(float);
template int twice(int);
template uint Box<uint>::get();
MAIN { HOLDS(twice(2) == 4); }
//// reports an instance's errors
template <typename T> struct Box { int get() { return T::absent; } }; //~ V1103
template struct Box<float>;
template int nothing(int); //~ V1114
MAIN {}
//// an interface is a base without data
interface Shape { float area(); };
class Square : Shape { float side; float area() { return side * side; } };
MAIN { Square square; square.side = 3; HOLDS(square.area() == 9); }
//// a variant's condition needs quotes
void f() {}
[[fnvar::variant(f, subgroup_size(>= 64))]] void wide() {} //~ V1112
MAIN {}
//// inline SPIR-V that only computes goes if it is not used
template <typename T, typename U> [[vk::ext_instruction(124)]] T bitcast(U x);
static const uint2 halves = bitcast<uint2, uint64_t>(0);
MAIN {}
//- Int64
