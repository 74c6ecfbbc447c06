//! What is known to be a constant does not depend on code that cannot change it.

use varispv_testkit::Rng;

use crate::{compile, listing, rendered};

/// `@` marks where noise may stand. Each `offsets` is constant wherever it is sampled with.
const SHADER: &str = "
    Texture2D t; SamplerState s; RWStructuredBuffer<int> sink;
    cbuffer C { uint n; };
    static const int big[16384] = { (int[16384])1 };
    int2 at(int2 all[2], uint i) { all[1] += 1; return all[i]; }
    void shift(inout int2 all[2], uint count, int by) { for (uint i = 0; i < count; i++) all[i] += by; }
    void bump(inout int value, bool really) { for (uint i = 0; i < n; i++) { if (really) value++; sink[i] = 0; } }
    float4 tap(float2 uv, bool jitter) {
        int2 offsets[2] = { int2(1, 0), int2(0, 1) };
        int zero = 0, other = 0;
        @
        float4 sum = t.Sample(s, uv, offsets[0] + zero);
        [unroll] for (int k = 0; k < 2; k++) {
            @
            sum += t.Sample(s, uv, at(offsets, k));
        }
        for (uint j = 0; j < n; j++) {
            @
            sum += t.SampleLevel(s, uv, j, offsets[1] - zero);
        }
        if (zero != 0) sum += WaveActiveSum(uv.x);
        return sum;
    }
    float4 main(float2 uv : UV) : SV_Target { return tap(uv, false); }";

/// Statements that change neither `offsets` nor `zero`. `#` is more noise.
const NOISE: [&str; 14] = [
    "if (jitter) for (int i = 0; i < 2; i++) offsets[i] += 1;",
    "for (int i = 0; i < 0; i++) { offsets[i] += 1; zero++; }",
    "while (zero > 0) { offsets[n] = 7; zero--; }",
    "shift(offsets, 0, 1);",
    "{ int2 own[2] = { (int2)n, (int2)2 }; shift(own, n, 1); sink[0] = at(own, n).x; }",
    "bump(zero, jitter);",
    "bump(other, true);",
    "for (uint i = 0; i < n; i++) { if (zero != 0) zero++; # }",
    "for (uint i = 0; i < n; i++) { zero *= 2; offsets[0].x += zero; # }",
    "{ int a = 0, b = 0, c = 0, d = 0; do { d = c; c = b; b = a; a = 1; zero = zero; # } while (sink[d] > 0); }",
    "[unroll] for (uint i = 0; i < n; i++) { # }",
    "[unroll] for (uint i = 0; i < 2; i++) { # }",
    "if (sink[1] > 0) { # }",
    "{ int total = 0; [unroll] for (int i = 0; i < 200; i++) { sink[2] = big[n + i]; total++; } zero += total - 200; }",
];

fn noise(rng: &mut Rng, depth: usize) -> String {
    let mut text = String::new();
    for _ in 0..rng.below(depth + 1) {
        let statement = *rng.pick(&NOISE);
        text +=
            &if statement.contains('#') { statement.replace('#', &noise(rng, depth - 1)) } else { statement.into() };
    }
    text
}

/// The constant offset of each sampling instruction. The environment has no wave operations, so they must be gone.
fn offsets(source: &str) -> Vec<String> {
    let compilation = compile("-T ps_6_0", source);
    assert!(compilation.report.diagnostics().is_empty(), "{}\n{source}", rendered(&compilation));
    let text = listing(&compilation);
    let operands = |id: &str| {
        let line = text.lines().find(|line| line.starts_with(&format!("{id} = "))).unwrap();
        line.split(' ').skip(4).collect::<Vec<_>>()
    };
    let samples = text.lines().filter(|line| line.contains("ConstOffset"));
    let ids = samples.map(|line| line.rsplit(' ').next().unwrap());
    ids.map(|id| operands(id).into_iter().flat_map(operands).collect::<Vec<_>>().join(",")).collect()
}

#[test]
fn code_that_cannot_change_an_offset_leaves_it_constant() {
    let wanted = ["1,0", "1,0", "1,2", "0,1"];
    assert_eq!(offsets(&SHADER.replace('@', "")), wanted);
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let source: String = SHADER.split_inclusive('@').map(|piece| piece.replace('@', &noise(&mut rng, 2))).collect();
        assert_eq!(offsets(&source), wanted, "seed {seed}: {source}");
    }
}

#[test]
fn a_function_that_has_been_inlined_too_often_still_gets_its_constants() {
    let source = "Texture2D t; SamplerState s;
        float4 tap(float2 uv, int x) {
            [unroll] for (int i = 0; i < 110; i++) uv = sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(uv))))))))));
            return t.Sample(s, uv, int2(x, 1));
        }
        float4 main(float4 uv : UV) : SV_Target { [unroll] for (int i = 0; i < 64; i++) uv = tap(uv.xy, i % 8); return uv; }";
    assert_eq!(offsets(source).len(), 64);
}

#[test]
fn a_loop_that_is_too_long_to_unroll_gets_a_warning() {
    let source =
        "RWBuffer<int> b; [numthreads(1, 1, 1)] void main() { [unroll] for (int i = 0; i < 2000; i++) b[i] = 1; }";
    let compilation = compile("-T cs_6_0", source);
    assert!(rendered(&compilation).starts_with("warning[V1304]: this loop is too long to unroll"));
    assert!(listing(&compilation).contains("Unroll"));
}

#[test]
fn the_ir_is_printed_after_each_pass() {
    let source = "float main(float x : X) : SV_Target { if (x > 0) x = -x; return x; }";
    let printed = compile("-T ps_6_0 -print-ir", source).ir;
    let (before, after) = printed.split_once("; main, after selections").unwrap();
    assert!(before.starts_with("; main, after lowering\nb0:") && before.contains("float = Phi"), "{printed}");
    assert!(after.contains("float = Select") && !after.contains("Phi"), "{printed}");
    assert_eq!(compile("-T ps_6_0", source).ir, "");
}

#[test]
fn nested_loops_that_ask_to_be_unrolled_and_have_no_count_stay_loops() {
    let source = "RWBuffer<uint> b; [numthreads(1, 1, 1)] void main() {
        uint i = 0;
        [unroll] for (;;) { if (i++ >= b[0]) break; uint j = 0;
            [unroll] for (;;) { if (j++ >= b[1]) break; uint k = 0;
                [unroll] for (;;) { if (k++ >= 1) break; b[2] += i; } } } }";
    assert_eq!(listing(&compile("-T cs_6_0", source)).matches("OpLoopMerge").count(), 2);
}
