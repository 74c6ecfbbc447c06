//// deduction
template <typename T> T larger(T a, T b) { return a > b ? a : b; }
template <typename T, int N> int count(vector<T, N>) { return N; }
template <typename T, int R, int C> int count(matrix<T, R, C>) { return R * C; }
template <typename T, uint N> int count(T all[N]) { return 100 + N; }
template <typename T> int size(StructuredBuffer<T>) { return sizeof(T); }
StructuredBuffer<float3> points;
MAIN {
    float four[4]; float2x3 m = 0;
    HOLDS(larger(1, 2) == 2 && larger(2.5f, 1) == 2.5 && larger<int>(1, 2.0) == 2);
    HOLDS(count(int3(1, 2, 3)) == 3 && count(m) == 6 && count(four) == 104 && size(points) == 12);
}
//// specialization
template <typename A, typename B> struct same { static const bool value = false; };
template <typename A> struct same<A, A> { static const bool value = true; };
template <int N> struct factorial { static const int value = N * factorial<N - 1>::value; };
template <> struct factorial<0> { static const int value = 1; };
template <typename T> struct scalar_of { using type = T; };
template <typename T, int N> struct scalar_of<vector<T, N> > { using type = T; };
template <typename T> using scalar_t = typename scalar_of<T>::type;
template <typename T> static const int bytes = sizeof(T);
template <typename T> int kind(T) { return 0; }
template <> int kind<float>(float) { return 1; }
static_assert(same<scalar_t<uint3>, uint>::value && !same<int, uint>::value && factorial<5>::value == 120 && bytes<double> == 8);
MAIN { HOLDS(kind(1.0f) == 1 && kind(1u) == 0); }
//// a substitution that fails is no error
template <bool B, typename T = void> struct enable_if {};
template <typename T> struct enable_if<true, T> { typedef T type; };
template <typename T> typename enable_if<sizeof(T) == 4, int>::type width(T) { return 32; }
template <typename T> typename enable_if<sizeof(T) == 8, int>::type width(T) { return 64; }
MAIN { HOLDS(width(1u) == 32 && width(uint2(1, 2)) == 64); }
//// members
template <typename T, int N = 2> struct Stack {
    T items[N]; int top;
    void push(T item);
    T pop() { return items[--top]; }
    template <typename U> U peek() { return (U)items[top - 1]; }
    void never_called() { T::nothing(); }
    static Stack empty() { return (Stack)0; }
};
template <typename E, int M> void Stack<E, M>::push(E item) { items[top++] = item; }
template <typename T> struct Named : Stack<T, 3> { int name; };
MAIN {
    Stack<float> s = Stack<float>::empty(); s.push(1.5); s.push(2.5);
    HOLDS(s.template peek<int>() == 2 && s.pop() == 2.5 && s.top == 1 && sizeof(Named<int>) == 20);
}
//// declared before it is defined
template <typename T> T twice(T x);
int four() { return twice(2); }
template <typename U> U twice(U y) { return y + y; }
MAIN { HOLDS(four() == 4); }
//// faults
template <typename T> T add(T a, T b) { return a + b; } //~ V1105
struct S { int x; };
template <int N> struct Fixed {};
MAIN {
    S s; add(s, s);
    add(1u, 2.0f); //~ V1106
    Fixed<float> f; //~ V1114
    Fixed<id> g; //~ V1109
}
//// qualifiers tell arguments apart
template <typename T> struct bare { using type = T; static const int kind = 0; };
template <typename T> struct bare<const T> { using type = T; static const int kind = 1; };
template <typename T> struct bare<volatile T> { using type = T; static const int kind = 2; };
template <typename T> struct bare<const volatile T> { using type = T; static const int kind = 3; };
template <typename T> struct through : bare<T> {};
typedef const float2 Fixed;
static_assert(bare<int>::kind == 0 && bare<const int>::kind == 1 && bare<volatile int>::kind == 2);
static_assert(through<const volatile int>::kind == 3 && through<Fixed>::kind == 1 && bare<bare<Fixed>::type>::kind == 0);
MAIN {}
//// deduction through an alias
template <typename T> using three = vector<T, 3>;
template <typename T> using again = three<T>;
template <typename T> int size(again<T>) { return sizeof(T); }
template <typename T> struct is_three { static const bool value = false; };
template <typename T> struct is_three<three<T> > { static const bool value = true; };
MAIN { HOLDS(size(double3(1, 2, 3)) == 8 && is_three<int3>::value && !is_three<int2>::value); }
//// a template as an argument
template <typename T> struct plus { T apply(T a, T b) { return a + b; } };
template <template <typename> class Op, typename T> T twice(T x) { Op<T> op; return op.apply(x, x); }
template <template <typename, int> class V = vector> struct pair { V<int, 2> both; };
template <typename T> struct rebound {};
template <template <typename> class C, typename T> struct rebound<C<T> > { using type = C<double>; };
MAIN { rebound<plus<int> >::type op; HOLDS(twice<plus>(4) == 8 && sizeof(pair<>) == 8 && op.apply(0.5, 1) == 1.5); }
//// a struct is defined by its qualified name
namespace n { template <typename T> struct X { static const int k = 0; }; }
template <> struct n::X<int> { static const int k = 1; };
struct Outer { struct Inner; static const int k = 5; };
struct Outer::Inner { int get() { return k; } };
MAIN { Outer::Inner inner; HOLDS(n::X<int>::k == 1 && n::X<float>::k == 0 && inner.get() == 5); }
//// a declaration builds no instance
template <int N> struct V { int x; V<N - 1> down() { V<N - 1> lower = { x + N }; return lower; } };
template <typename T> struct B;
template <typename T> struct A { B<T> wrapped(); };
template <typename T> struct B { A<T> inner; };
MAIN { V<3> v = { 0 }; B<int> b; HOLDS(v.down().down().x == 5); }
//// a member that is defined outside belongs to one definition
template <typename T, int N> struct A { int f(); static const int k; };
template <> int A<uint, 2>::f() { return 4; }
template <typename T, int N> int A<T, N>::f() { return 1; }
template <typename T, int N> const int A<T, N>::k = 5;
template <> const int A<uint, 2>::k = 6;
template <typename T> struct A<T, 1> { int f() { return 2; } };
template <> struct A<int, 3> { int f() { return 3; } };
MAIN {
    A<int, 2> a; A<int, 1> b; A<int, 3> c; A<uint, 2> d;
    HOLDS(a.f() == 1 && b.f() == 2 && c.f() == 3 && d.f() == 4 && a.k == 5 && d.k == 6);
}
//// a specialization is of the closest template, and comes before its use
template <typename T> int f(T) { return 0; }
template <typename T> int f(vector<T, 2>) { return 1; }
template <> int f(float2) { return 2; }
MAIN { HOLDS(f(float2(1, 2)) == 2 && f(int2(1, 2)) == 1); }
//// too late
template <typename T> struct X { int a; };
static X<int> x;
template <> struct X<int> { float a; }; //~ V1114
MAIN {}
//// a member template may come later, or be defined outside
struct S { int f() { return g<int>(3); } template <typename T> T g(T x) { return x; } template <typename T> static T h(T x = 2); };
template <typename T> T S::h(T x) { return x; }
MAIN { S s; HOLDS(s.f() == 3 && S::h<int>() == 2); }
//// an argument's namespace is searched
namespace n { int f(int) { return 0; } template <typename T> int g(T x) { return f(x); } struct Base {}; int of(Base) { return 2; } }
struct S : n::Base { int x; };
int f(S) { return 1; }
MAIN { S s; HOLDS(n::g(s) == 1 && of(s) == 2); }
//// a spelled type gives away its operands: -fspv-target-env=vulkan1.3
template <uint N> using Number = vk::integral_constant<uint, N>;
template <typename T> using Tile = vk::SpirvOpaqueType<4456, T, Number<3>, Number<16>, Number<16>, Number<0> >;
template <typename T> uint __builtin_spv_CooperativeMatrixLengthKHR();
template <typename T> uint bytes(Tile<T>) { return sizeof(T) * __builtin_spv_CooperativeMatrixLengthKHR<Tile<T> >(); }
struct Holder { [[vk::ext_capability(5345)]] Tile<float> tile; };
globallycoherent RWStructuredBuffer<uint> found;
MAIN { Holder holder; found[0] = bytes(holder.tile); }
//+ OpCooperativeMatrixLengthKHR
//+ OpMemoryModel Logical Vulkan
//+ MakePointerAvailable
