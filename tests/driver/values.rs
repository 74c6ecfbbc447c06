//! Operators, conversions and intrinsics give their values, whether the compiler or the driver works them out.

use varispv_testkit::vulkan::Resource::Storage;

use crate::common::{is_close, results, zeros};

/// Evaluates expressions of up to four components. `K(x)` is `x`: first a constant, then hidden from the compiler.
#[track_caller]
fn assert_values(declarations: &str, cases: &[(&str, &[f32])]) {
    let mut body = String::new();
    for (at, (code, wanted)) in cases.iter().enumerate() {
        let (before, value) = code.rsplit_once("; ").unwrap_or(("", code));
        let count = wanted.len();
        body += &format!("{{ {before}; found[{at}].{} = float{count}({value}); }}\n", &"xyzw"[..count]);
    }
    let mut failures = Vec::new();
    for hidden in ["x", "given[0] ? (T)0 : x"] {
        let source = format!(
            "StructuredBuffer<uint> given; RWStructuredBuffer<float4> found;
            template <typename T> T K(T x) {{ return {hidden}; }}
            {declarations}\n[numthreads(1, 1, 1)] void cs() {{\n{body}}}"
        );
        let words = results(&source, "-enable-16bit-types -w", &[Storage(vec![0]), zeros(4 * cases.len())]);
        for ((code, wanted), found) in cases.iter().zip(words.as_chunks::<4>().0) {
            let found = &found.map(f32::from_bits)[..wanted.len()];
            if !is_close(found, wanted) {
                failures.push(format!("{code}: {found:?} where K is `{hidden}`"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs lavapipe"]
fn operators_and_conversions() {
    assert_values(
        "",
        &[
            ("K(-7) / 2, K(-7) % 2, K(-7) >> 1, K(1u) << 33", &[-3.0, -1.0, -4.0, 2.0]),
            ("K(-7.5f) % 2, K(7.5f) % -2, 1 / K(4.0f), K(7) / 2.0", &[-1.5, 1.5, 0.25, 3.5]),
            ("K(-1) < 1u, K(-1) < 1, K(int64_t(-1)) < 1u, K(int16_t(1)) > -1", &[0.0, 1.0, 0.0, 1.0]),
            ("K(uint16_t(1)) > K(-1), K(min16uint(1)) - K(2) < 0, K(int64_t(-2)) + K(true) < 0", &[0.0, 0.0, 1.0]),
            ("(int)K(-2.9f), (uint)K(2.9f), (bool)K(0.1f), (int)K(true) + K(true)", &[-2.0, 2.0, 1.0, 2.0]),
            (
                "(int16_t)K(0x18000), (uint16_t)K(-1), (uint64_t)K(-1) >> 60, (int64_t)K(~0u) >> 28",
                &[-32768.0, 65535.0, 15.0, 15.0],
            ),
            ("(uint)K(int16_t(-1)) >> 28, (int)K(uint16_t(65535)), K(int64_t(1)) << 40 >> 38", &[15.0, 65535.0, 4.0]),
            ("(half)K(2050.0f), (float)K(16777217) - 16777216, (double)K(16777217) - 16777216", &[2050.0, 0.0, 1.0]),
            ("int i = K(7); i *= 0.5; uint u = K(3u); u -= 1.5; bool b = K(false); b += 2; i, u, b", &[3.0, 1.0, 1.0]),
            ("int i = K(-8); i >>= 1u; int j = K(-8); j /= 2u; i, j > 0", &[-4.0, 1.0]),
            ("K(-8) >> K(1u), K(~0u) >> K(28), K(1) << K(int64_t(33))", &[-4.0, 15.0, 2.0]),
            ("-K(true), ~K(false), K(true) << 2, !K(2.5f)", &[-1.0, -1.0, 4.0, 0.0]),
            ("float nan = asfloat(K(0x7fc00000)); nan != nan, nan == nan, !(nan < 1), nan >= 1", &[1.0, 0.0, 1.0, 0.0]),
            ("float4 v = K(float4(1, 2, 3, 4)); v.wx = v.xw; v.yz += v.zy; v", &[4.0, 5.0, 5.0, 1.0]),
            ("float4 v = K(float4(1, 2, 3, 4)); v.zyx[K(2)] = 9; v.wzy.xz = 0; v", &[9.0, 0.0, 3.0, 0.0]),
            ("(float2x2)K(float3x3(1, 2, 3, 4, 5, 6, 7, 8, 9))", &[1.0, 2.0, 4.0, 5.0]),
            ("float2x2 m = (float2x2)K(float4(1, 2, 3, 4)); m * m + 1", &[2.0, 5.0, 10.0, 17.0]),
            ("int2x2 m = K(int2x2(1, 2, 3, 4)); m._12_21 = m._m10_m01; m[K(1)][K(1)]++; m", &[1.0, 3.0, 2.0, 5.0]),
            ("select(K(int3(0, 2, 0)), 1.5, K(int3(4, 5, 6))), or(K(false), K(3))", &[4.0, 1.5, 6.0, 1.0]),
            ("min16int a = K(-3); min16uint b = K(5u); min16float c = K(0.5f); a * c, b - a", &[-1.5, 8.0]),
        ],
    );
}

#[test]
#[ignore = "needs lavapipe"]
fn functions_of_real_numbers() {
    assert_values(
        "",
        &[
            ("round(K(float4(0.5, 1.5, -2.5, 2.6)))", &[0.0, 2.0, -2.0, 3.0]),
            ("floor(K(-1.25f)), ceil(K(-1.25f)), trunc(K(-1.75f)), frac(K(-1.25f))", &[-2.0, -1.0, -1.0, 0.75]),
            ("exp(K(2.0f)), exp2(K(3.0f)), log(K(20.0f)), log10(K(1000.0f))", &[7.389, 8.0, 2.9957, 3.0]),
            ("log2(K(32.0f)), pow(K(2.0f), 5), sqrt(K(6.25f)), rsqrt(K(16.0f))", &[5.0, 32.0, 2.5, 0.25]),
            ("sin(K(0.5f)), cos(K(0.5f)), tan(K(0.5f)), atan2(K(1.0f), -2)", &[0.4794, 0.8776, 0.5463, 2.6779]),
            ("asin(K(0.5f)), acos(K(0.5f)), atan(K(0.5f)), tanh(K(0.5f))", &[0.524, 1.047, 0.4636, 0.4621]),
            ("sinh(K(0.5f)), cosh(K(0.5f)), degrees(K(0.5f)), radians(K(30.0f))", &[0.5211, 1.1276, 28.6479, 0.524]),
            ("step(K(2.0f), float3(1, 2, 3)), smoothstep(K(2.0f), 6, 3)", &[0.0, 1.0, 1.0, 0.15625]),
            ("lerp(K(2.0f), 6, 0.25), clamp(K(9.0f), 1, 3), saturate(K(float2(-1, 2)))", &[3.0, 3.0, 0.0, 1.0]),
            ("fmod(K(-7.5f), 2), rcp(K(8.0f)), mad(K(2.0f), 3, 4), ldexp(K(3.0f), 4)", &[-1.5, 0.125, 10.0, 48.0]),
            ("sign(K(-0.5f)), sign(K(0)), sign(K(~0u)), abs(K(-3))", &[-1.0, 0.0, 1.0, 3.0]),
            ("float e, w; float m = frexp(K(24.0f), e), f = modf(K(-2.25f), w); m, e, f, w", &[0.75, 5.0, -0.25, -2.0]),
            (
                "int w; float f = modf(K(2.25f), w); float2 v; sincos(K(0.5f), v.y, v.x); f, w, v",
                &[0.25, 2.0, 0.8776, 0.4794],
            ),
            (
                "float4 v = asfloat(K(uint4(0x7f800000, 0x7fc00000, 0, 0x3f800000))); isinf(v) + 2 * isnan(v) + 4 * isfinite(v) + 8 * isnormal(v)",
                &[1.0, 2.0, 4.0, 12.0],
            ),
            ("float nan = asfloat(K(0x7fc00000)); min(nan, 2), max(3, nan)", &[2.0, 3.0]),
            ("min(K(-1), 1u), max(K(-1), 1), clamp(K(-5), -2, 2), lerp(K(1), 2, 0.5)", &[1.0, 1.0, -2.0, 1.5]),
        ],
    );
}

#[test]
#[ignore = "needs lavapipe"]
fn functions_of_vectors_and_matrices() {
    assert_values(
        "#define M(T) K(T##2x3(1, 2, 3, 4, 5, 6))\n#define N(T) K(T##3x2(1, 0, 2, 1, 0, 3))",
        &[
            ("cross(K(float3(1, 2, 3)), float3(4, 5, 7)), dot(K(int2(2, -3)), int2(4, 5))", &[-1.0, 5.0, -3.0, -7.0]),
            (
                "normalize(K(float2(3, 4))), length(K(-2.0f)), distance(K(float2(1, 1)), float2(4, 5))",
                &[0.6, 0.8, 2.0, 5.0],
            ),
            (
                "reflect(K(float2(1, -2)), float2(0, 1)), refract(K(float2(0.6, -0.8)), float2(0, 1), 0.5)",
                &[1.0, 2.0, 0.3, -0.9539],
            ),
            ("faceforward(K(float2(1, 2)), float2(0, 1), float2(0, 1)), normalize(K(-3.0f))", &[-1.0, -2.0, -1.0]),
            ("lit(K(0.5f), 0.5, 3)", &[1.0, 0.5, 0.125, 1.0]),
            ("dst(K(float4(1, 2, 3, 4)), float4(5, 6, 7, 8))", &[1.0, 12.0, 3.0, 8.0]),
            ("mul(M(float), N(float))", &[5.0, 11.0, 14.0, 23.0]),
            ("mul(M(int), N(int))", &[5.0, 11.0, 14.0, 23.0]),
            ("mul(M(float), float3(1, 10, 100)), mul(int3(1, 10, 100), N(int))", &[321.0, 654.0, 21.0, 310.0]),
            ("mul(K(float2x1(1, 2)), float1x2(3, 5))", &[3.0, 5.0, 6.0, 10.0]),
            (
                "mul(K(float1x3(1, 10, 100)), N(float)), mul(M(float), float3x1(1, 10, 100))",
                &[21.0, 310.0, 321.0, 654.0],
            ),
            ("mul(2, M(float))[1], mul(K(float2(1, 2)), float2(3, 4))", &[8.0, 10.0, 12.0, 11.0]),
            ("mul(M(float), float4(1, 10, 100, 7)), mul(K(float2(1, 10)), N(float))", &[321.0, 654.0, 21.0, 10.0]),
            ("transpose(M(float))[2], transpose(M(int))[1]", &[3.0, 6.0, 2.0, 5.0]),
            (
                "determinant(K(float3x3(2, 0, 1, 1, 3, 2, 1, 1, 4))), all(N(int)), any(N(float)), all(M(float))",
                &[18.0, 0.0, 1.0, 1.0],
            ),
        ],
    );
}

#[test]
#[ignore = "needs lavapipe"]
fn functions_of_bits() {
    assert_values(
        "",
        &[
            ("countbits(K(-1)), countbits(K(int16_t(-1))), countbits(K(uint64_t(0x700000003)))", &[32.0, 16.0, 5.0]),
            ("(int4)firstbithigh(K(int4(0, -1, -9, 9)))", &[-1.0, -1.0, 3.0, 3.0]),
            ("(int4)firstbithigh(K(int64_t4(0, -9, 0x100000001, -0x200000001)))", &[-1.0, 3.0, 32.0, 33.0]),
            (
                "firstbithigh(K(~0u)), firstbithigh(K(uint16_t(65535))), firstbithigh(K(int16_t(-9)))",
                &[31.0, 15.0, 3.0],
            ),
            (
                "(int3)firstbitlow(K(uint64_t3(0, 0x400000000, 0x400000008))), firstbitlow(K(12))",
                &[-1.0, 34.0, 3.0, 2.0],
            ),
            (
                "reversebits(K(3u)) >> 28, reversebits(K(uint16_t(3))), reversebits(K(uint64_t(3))) >> 60",
                &[12.0, 49152.0, 12.0],
            ),
            (
                "f16tof32(K(0x1234c100u)), f32tof16(K(-2.5f)), asuint16(K(half(1))), asfloat16(K(uint16_t(0x4000)))",
                &[-2.5, 49408.0, 15360.0, 2.0],
            ),
            (
                "uint low, high; asuint(K(1.5L), low, high); low, high >> 16, asdouble(K(0u), 0x40040000u)",
                &[0.0, 16376.0, 2.5],
            ),
            ("AddUint64(K(uint4(~0u, 1, 2, 3)), uint4(2, 5, 1, 1))", &[1.0, 7.0, 3.0, 4.0]),
            ("D3DCOLORtoUBYTE4(K(float4(1, 0.5, 0, 0.25)))", &[0.0, 127.0, 255.0, 63.0]),
            ("msad4(K(0x04000201u), uint2(0x04030201, 0x08070605), uint4(10, 20, 30, 40))", &[10.0, 23.0, 36.0, 49.0]),
            (
                "dot4add_i8packed(K(0xff02u), 0x0304, 1), dot4add_u8packed(K(0xff02u), 0x0304, 1), dot2add(K(half2(1, 2)), half2(3, 4), 0.5)",
                &[6.0, 774.0, 11.5],
            ),
            ("unpack_s8s32(pack_clamp_s8(K(int4(-200, 200, -5, 5))))", &[-128.0, 127.0, -5.0, 5.0]),
            ("unpack_u8u16(pack_clamp_u8(K(int16_t4(-200, 300, 200, 5))))", &[0.0, 255.0, 200.0, 5.0]),
            ("unpack_u8u32(pack_u8(K(uint4(257, 2, 3, 511))))", &[1.0, 2.0, 3.0, 255.0]),
        ],
    );
}

#[test]
#[ignore = "needs lavapipe"]
fn declarations_and_calls() {
    let declarations = "
        struct Base { int a; int get() { return a; } void add(int x) { a += x; } };
        struct Derived : Base { float2 b; bool c; int get() { return Base::get() * 2; } };
        struct Sum { int total; Sum operator+(Sum other) { Sum all = { total + other.total }; return all; }
            int operator[](int i) { return total * i; } int operator()(int i, int j = 5) { return total + i * j; } };
        int counted() { static int calls = K(10); return ++calls; }
        void swap(inout int a, inout int b) { int t = a; a = b; b = t; }
        void halve(inout float x) { x /= 2; }
        void fill(out float3 v) { v = float3(1.5, 2.5, 3.5); }
        static int seen = 1;
        void copies(inout int x) { x = 5; seen += x; }
        int changes(int list[2]) { list[0] = 9; return list[0] + list[1]; }
        int which(int x) { return 1; } int which(uint x) { return 2; } int which(float x) { return 3; }
        int which(float2 x) { return 4; }
        enum class Mode : int16_t { Low = -2, Next, High = 7 };
        template <int N> int power(int x) { return x * power<N - 1>(x); }
        template <> int power<0>(int x) { return 1; }
        static const int table[2][3] = { 1, 2, 3, 4, 5, 6 };
        groupshared int near[4];
        [noinline] void bump(inout int list[300], int at) { list[at] += at; }";
    assert_values(
        declarations,
        &[
            ("Derived d = { K(3), 1.5, 2, 7 }; d.add(2); d.get(), ((Base)d).get(), d.b.x, d.c", &[10.0, 5.0, 1.5, 1.0]),
            ("Derived d = (Derived)K(2.5f); Base b = { 8 }; (Base)d = b; d.a, d.b, d.c", &[8.0, 2.5, 2.5, 1.0]),
            ("Derived d = { K(3), 1.5, 2.5, 0 }; int list[4] = (int[4])d; list", &[3.0, 1.0, 2.0, 0.0]),
            ("Sum a = { K(2) }, b = { 3 }; Sum c = a + b; c[2], c(2), c(2, 3)", &[10.0, 15.0, 11.0]),
            ("int first = counted(); for (int i = 0; i < K(2); i++) counted(); first, counted()", &[11.0, 14.0]),
            ("int list[3] = { 2, 7, 0 }; int i = K(0); swap(i, list[i]); list, i", &[0.0, 7.0, 0.0, 2.0]),
            ("int list[3] = { 1, 2, 3 }; int i = K(0); list[i++] += 10; list[i++]++; list, i", &[11.0, 3.0, 3.0, 2.0]),
            ("int i = K(7); halve(i); int4 v = 0; fill(v.wyx); i, v.xyw", &[3.0, 3.0, 2.0, 1.0]),
            ("copies(seen); int list[2] = { K(1), 2 }; int sum = changes(list); seen, sum, list[0]", &[5.0, 11.0, 1.0]),
            ("which(K(int16_t(1))), which(K(1u) + 1), which(K(1) * 0.5), which(K(int2(1, 2)))", &[1.0, 2.0, 3.0, 4.0]),
            (
                "(int)K(Mode::Next), K(Mode::Low) < Mode::High, power<3>(K(2)), table[K(1)][K(2)]",
                &[-1.0, 1.0, 8.0, 6.0],
            ),
            (
                "int old; near[1] = K(-5); InterlockedMax(near[1], 3, old); InterlockedCompareStore(near[K(1)], 3, 8); old, near[1]",
                &[-5.0, 8.0],
            ),
            (
                "near[2] = K(1); int old = near[2]; near[K(2)] = 6; int list[4] = near; near[2] = 7; old, list[2], near[2]",
                &[1.0, 6.0, 7.0],
            ),
            (
                "int a[300] = (int[300])1; int b[300] = a; bump(a, K(299)); bump(a, 299); a[299], b[K(299)]",
                &[599.0, 1.0],
            ),
            (
                "int x = K(1); { int y = x, x = y + 1; y = x; } int a, b; a = b = x + 1; (a += 2) *= 3; a, b, x",
                &[12.0, 2.0, 1.0],
            ),
        ],
    );
}

#[test]
#[ignore = "needs lavapipe"]
fn literals_and_mixed_types() {
    let declarations = "
        static const int wrapped = 0x7fffffff + int(1);
        static const float halfway = 1 / 2 + 1 / 2.0;
        enum Plain { First = 3, Second, Third = First << 2 };
        struct Flags { bool on; bool2 pair; uint small : 3; int signedSmall : 3; };
        uint lower(uint x, uint by = Second) { return x - by; }";
    assert_values(
        declarations,
        &[
            ("wrapped < 0, halfway, Third - Second, lower(K(9))", &[1.0, 0.5, 8.0, 5.0]),
            ("010, 0x1F, 1e2, 1.5h", &[8.0, 31.0, 100.0, 1.5]),
            ("K(1u) - 2 > 0, K(1) - 2 > 0, (K(true) ? -1 : 1u) > 0, K(-1) == 0xffffffff", &[1.0, 0.0, 1.0, 1.0]),
            ("(K(true) ? 1 : 2) / 2, (K(true) ? 1 : 2.0) / 2, (K(false) ? 1 : -7) / 2", &[0.0, 0.5, -3.0]),
            ("1 << K(31) < 0, (1u << K(31)) >> 31, 1ull << K(40) >> 39, -8 >> K(1)", &[1.0, 1.0, 2.0, -4.0]),
            (
                "uint64_t x = K(1u); x <<= 40; x |= 0x100000000; x >> 32, (x & ~0xff) >> 32, (x & ~0xffu) >> 32",
                &[257.0, 257.0, 0.0],
            ),
            ("double d = K(1.0L) + 1e-12; (d - 1) * 1e12, K(0.1f) == 0.1, K(0.1L) == 0.1", &[1.0, 1.0, 1.0]),
            (
                "uint16_t u = K(uint16_t(65535)); u++; int16_t i = K(int16_t(32767)); i += 1; u, i, uint16_t(u - 1) / 2",
                &[0.0, -32768.0, 32767.0],
            ),
            ("Flags f = (Flags)K(6); f.on, f.pair.y + f.on, f.small, f.signedSmall", &[1.0, 2.0, 6.0, -2.0]),
            (
                "bool2 b = K(float2(0.5, 0)); b.y |= K(2); b ^= bool2(1, 0); b, b.y & K(2), b.y == K(2)",
                &[0.0, 1.0, 0.0, 0.0],
            ),
            ("float x = K(1.5f); x++; float y = x--; int i = K(5); i %= 2.5 + 0.5; x, y, i", &[1.5, 2.5, 2.0]),
            (
                "int2 v = K(int3(1, 2, 3)) * float2(1.5, 1.5); v, (K(2).xxx * 0.5).z, all(float2(K(3), 3) / int2(2, 2) > 1)",
                &[1.0, 3.0, 1.0, 1.0],
            ),
            (
                "int r = 0; switch (K(int16_t(-1))) { case -1: r = 1; break; default: r = 2; } switch (K(~0u)) { case -1: r += 10; }; r",
                &[11.0],
            ),
            (
                "abs(K(~0u)) >> 28, max(K(1u), -1) >> 28, pow(K(2), 3) / 16, dot(K(bool2(1, 1)), int2(2, 3))",
                &[15.0, 15.0, 0.5, 5.0],
            ),
        ],
    );
}

#[test]
#[ignore = "needs lavapipe"]
fn waves_and_quads_combine_their_lanes() {
    let source = "
        RWStructuredBuffer<int> found;
        [numthreads(4, 1, 1)] void cs(uint lane : SV_GroupIndex) {
            int x = int4(3, -2, 5, 6)[lane];
            int all[] = {
                WaveActiveSum(x), WaveActiveProduct(x), WaveActiveMin(x), WaveActiveMin(uint(x)), WaveActiveMax(x * 0.5),
                WaveActiveBitAnd(x | 8), WaveActiveBitOr(x & 7), WaveActiveBitXor(x), WavePrefixSum(x), WavePrefixProduct(x),
                WavePrefixCountBits(x > 0), WaveActiveBallot(x > 0).x, WaveReadLaneFirst(x), WaveReadLaneAt(x, 3 - lane),
                WaveActiveAllEqual(int2(x, x != 0)), WaveIsFirstLane(), WaveActiveAnyTrue(x < 0), WaveActiveAllTrue(x > 0),
                QuadReadAcrossX(x), QuadReadAcrossY(x), QuadReadAcrossDiagonal(x), QuadReadLaneAt(x, lane - 1 & 3),
                WaveActiveSum(int2x2(x, 1, 2, lane))
            };
            for (uint i = 0; i < 27 && lane == 2; i++) found[i] = all[i];
        }";
    let wanted = [12, -180, -2, 3, 3, 8, 7, -2, 1, -6, 1, 13, 3, -2, 0, 1, 0, 1, 0, 6, 3, -2, -2, 12, 4, 8, 6];
    assert_eq!(results(source, "", &[zeros(27)]), wanted.map(|each: i32| each as u32));
}
