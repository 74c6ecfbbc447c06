//// the parser goes on after an error
MAIN {
    int a = ; //~ V1010
    int b = 1;
    b = (b + 1; //~ V1010
}
//// one fault makes one error
struct S { float x; };
static const int fixed = 1;
float uniform_value;
StructuredBuffer<float> source;
void give(out float x) { x = 1; }
void uncalled() { missing(); } //~ V1101
MAIN {
    flaot a = 1; //~ V1101
    a += a * 2;
    S s = 1; //~ V1104
    s.y = 1; //~ V1101
    fixed = 2; //~ V1108
    uniform_value = 2; //~ V1108
    source[0] = 1; //~ V1108
    give(s.x + 1); //~ V1108
    float2 v = {1, 2, 3}; //~ V1110
    v.xx = 1; //~ V1108
    v[2] = 1; //~ V1120
    float3 w = v; //~ V1104
    if (v) {} //~ V1104
    v && v; //~ V1105
    v << 1; //~ V1105
    int v; //~ V1102
    break; //~ V1113
    float all[id]; //~ V1109
    switch (id) { case 1: case 1: break; } //~ V1113
    dot(1); //~ V1106
    static_assert(fixed == 2); //~ V1115
    return 1; //~ V1113
}
//// equally good overloads
void f(int a, float b) {}
void f(float a, int b) {}
MAIN { f(1, 1); } //~ V1107
//// recursion and missing bodies
int absent();
int odd(int n);
int even(int n) { return n ? odd(n - 1) : 1; }
int odd(int n) { return n ? even(n - 1) : 0; } //~ V1117
MAIN { even(id);
    absent(); } //~ V1116
//// an atomic needs shared memory
MAIN { uint local = 0; InterlockedAdd(local, 1); } //~ V1209
//// what Vulkan lacks is refused by name
sampler2D old;
FeedbackTexture2D<int> feedback; //~ V1118
MAIN { tex2D(old, 0); } //~ V1118
//// warnings
[numtreads(1, 1, 1)] int f(int x) { //~ V1303
    if (x) return 1.5; //~ V1302
} //~ V1305
float scale = 2; //~ V1304
MAIN { float x = float2(1, 2); } //~ V1301
//// warnings can be turned off: -Wno-conversion -WX
MAIN { float x = float2(1, 2); }
//+ OpEntryPoint
//// or made errors: -Werror=conversion
MAIN { float x = float2(1, 2); } //~ V1301
//- OpEntryPoint
//// variants must fit their bases
float base(float x) { return x; }
[[fnvar::variant(base)]] float wrong(int x) { return x; } //~ V1208
[[fnvar::variant(bsae)]] float lost(float x) { return x; } //~ V1101
MAIN {}
//// a template is no variant, even if nothing calls it
float base(float x) { return x; }
template <typename T> [[fnvar::variant(base)]] T generic(T x) { return x; } //~ V1208
MAIN {}
//// nor has a patch constant function any: -T hs_6_0 -fspv-extension=SPV_INTEL_function_variants
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
Factors patch() { return (Factors)1; }
[[fnvar::variant(patch, "option(1)")]] Factors finer() { return (Factors)2; } //~ V1208
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)] [patchconstantfunc("patch")]
float4 main(uint i : SV_OutputControlPointID) : POSITION { return i; }
//// a ray pipeline's state is the application's
RaytracingShaderConfig config = {16, 8}; //~ V1304
MAIN {}
//// only an entry point's variant may take other parameters
uint helper(uint x : VALUE) { return x; }
[[fnvar::variant(helper)]] uint other(uint x : VALUE, uint y : MORE) { return x + y; }
MAIN { helper(id); } //~ V1208
