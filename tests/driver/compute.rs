//! Compute shaders: constants, bindings, resources in variables, and invocations that work together.

use varispv_testkit::disassemble;
use varispv_testkit::vulkan::Resource::{Storage, Uniform};

use crate::common::{LEVELS, compile, job, results, zeros};

#[test]
#[ignore = "needs lavapipe"]
fn specialization_constants_are_not_folded() {
    let source = "
        [[vk::constant_id(1)]] const bool flag = true;
        [[vk::constant_id(2)]] const int shift = -3;
        [[vk::constant_id(5)]] const uint count = 2;
        [[vk::constant_id(7)]] const float scale = 1.5;
        static const uint twice = count * 2;
        RWStructuredBuffer<int> found;
        [numthreads(1, 1, 1)] void cs() {
            int list[4] = { 10, 20, 30, 40 };
            found[0] = flag ? shift : -shift;
            [unroll] for (uint i = 0; i < count; i++) found[1] += list[i];
            found[2] = scale * twice;
            switch (count) { case 2: found[3] = list[count]; break; default: found[3] = list[count] + !flag; }
        }";
    for level in LEVELS {
        let mut plain = job(source, level).bind(0, 0, zeros(4));
        let set = plain.clone().constant(1, &0u32.to_ne_bytes()).constant(2, &(-9i32).to_ne_bytes());
        let mut set = set.constant(5, &3u32.to_ne_bytes()).constant(7, &2.5f32.to_ne_bytes());
        plain.dispatch([1, 1, 1]);
        set.dispatch([1, 1, 1]);
        assert_eq!([plain.words(0, 0), set.words(0, 0)], [[-3i32 as u32, 30, 6, 30], [9, 60, 15, 41]], "{level}");
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn implicit_bindings_fill_the_gaps_in_the_order_of_declaration() {
    let source = "
        StructuredBuffer<uint> first;
        StructuredBuffer<uint> unused;
        [[vk::binding(1)]] StructuredBuffer<uint> bound;
        uint loose;
        cbuffer Block { uint member; };
        StructuredBuffer<uint> placed : register(t3);
        StructuredBuffer<uint> spaced : register(space1);
        RWStructuredBuffer<uint> found;
        [numthreads(1, 1, 1)] void cs() {
            uint all[] = { first[0], bound[0], loose, member, placed[0], spaced[0] };
            for (uint i = 0; i < 6; i++) found[found.IncrementCounter()] = all[i];
        }";
    // The bindings of `first`, `bound`, `loose`, `member`, `placed`, `found` and its counter in set 0.
    for (flags, [first, bound, loose, member, placed, found, counter]) in [
        ("", [0, 1, 4, 5, 3, 6, 7]),
        ("-fvk-t-shift 10 0", [0, 1, 3, 4, 13, 5, 6]),
        ("-fvk-bind-globals 9 0", [0, 1, 9, 4, 3, 5, 6]),
    ] {
        for level in LEVELS {
            let job =
                job(source, &format!("{level} {flags}")).bind(0, found, zeros(7)).bind(0, counter, Storage(vec![1]));
            let job = job.bind(0, first, Storage(vec![11])).bind(0, bound, Storage(vec![12]));
            let job = job.bind(0, loose, Uniform(vec![13; 4])).bind(0, member, Uniform(vec![14; 4]));
            let mut job = job.bind(0, placed, Storage(vec![15])).bind(1, 0, Storage(vec![16]));
            job.dispatch([1, 1, 1]);
            assert_eq!(
                (job.words(0, found), job.words(0, counter)),
                (&[0, 11, 12, 13, 14, 15, 16][..], &[7][..]),
                "{flags}"
            );
        }
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn invocations_meet_again_where_the_source_says() {
    let source = "
        RWStructuredBuffer<uint4> found;
        uint early(uint i) { if (i & 1) return WaveActiveSum(i); return WaveActiveSum(i) * 10; }
        [numthreads(4, 1, 1)] void cs(uint i : SV_GroupIndex) {
            // Only those that leave a loop together are counted together.
            for (uint pass = 0; ; pass++) if (pass == i / 3) { found[i].x = WaveActiveCountBits(true); break; }
            uint before = WaveActiveSum(i);
            if (i < 3) found[i].y = before * 10 + WaveActiveSum(i);
            found[i].z = early(i) + WaveActiveCountBits(true) * 100;
            for (uint turn = 0; turn < 2; turn++) { if (i == turn) continue; found[i].w += WaveActiveSum(i + 1); }
        }";
    let flag = "-fspv-enable-maximal-reconvergence";
    assert!(disassemble(&compile(source, &format!("-T cs_6_0 -E cs {flag}"))).contains("MaximallyReconvergesKHR"));
    let wanted = [[3, 63, 420, 8], [3, 63, 404, 9], [3, 63, 420, 17], [1, 0, 404, 17]];
    assert_eq!(results(source, flag, &[zeros(16)]), wanted.as_flattened());
}

#[test]
#[ignore = "needs lavapipe"]
fn resources_travel_through_variables_with_their_counters() {
    let source = "
        RWStructuredBuffer<uint> left : register(u0); RWStructuredBuffer<uint> right : register(u1);
        RWStructuredBuffer<uint> found : register(u2);
        struct Cursor {
            RWStructuredBuffer<uint> buffer; uint at;
            uint next() { return buffer[at++]; }
        };
        static RWStructuredBuffer<uint> current;
        Cursor open(bool first) { Cursor made; if (first) made.buffer = left; else made.buffer = right; made.at = 1; return made; }
        void exchange(inout Cursor a, inout Cursor b) { Cursor kept = a; a = b; b = kept; }
        [noinline] uint skip(inout Cursor cursor) { cursor.at++; current[0] += 100; return cursor.next(); }
        [numthreads(1, 1, 1)] void cs(uint zero : SV_GroupID) {
            Cursor a = open(true), b = open(false);
            for (uint i = 0; i < 2 + zero; i++) found[0] += a.next();
            exchange(a, b);
            current = a.buffer;
            uint before = right[0];
            found[1] = skip(a);
            found[2] = before * 1000 + right[0];
            found[3] = a.next() * 100 + b.next();
            RWStructuredBuffer<uint> both[2] = { right, left };
            [unroll] for (uint j = 0; j < 2; j++) found[4] = found[4] * 1000 + both[j][0];
            found[5] = b.buffer.IncrementCounter() * 100 + current.DecrementCounter();
        }";
    for level in LEVELS {
        let job = job(source, level).bind(0, 0, Storage(vec![1, 2, 3, 4])).bind(0, 1, Storage(vec![5, 6, 7, 8]));
        let mut job = job.bind(0, 2, zeros(6)).bind(0, 3, Storage(vec![30])).bind(0, 4, Storage(vec![40]));
        job.dispatch([1, 1, 1]);
        assert_eq!(job.words(0, 2), [5, 7, 5105, 804, 105_001, 3039], "{level}");
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn what_others_write_is_read_again_after_a_barrier() {
    let source = "
        RWStructuredBuffer<uint> found;
        groupshared uint ring[4], total;
        void turn(inout uint all[4], uint i) {
            uint next = all[(i + 1) % 4];
            GroupMemoryBarrierWithGroupSync();
            all[i] = next * 2;
            GroupMemoryBarrierWithGroupSync();
        }
        void count(inout uint place, uint amount) { InterlockedAdd(place, amount); }
        [numthreads(4, 1, 1)] void cs(uint i : SV_GroupIndex) {
            ring[i] = i + 1;
            if (i == 0) total = 0;
            GroupMemoryBarrierWithGroupSync();
            uint first = ring[0] + total;
            GroupMemoryBarrierWithGroupSync();
            turn(ring, i);
            turn(ring, i);
            count(total, ring[i]);
            GroupMemoryBarrierWithGroupSync();
            found[i] = first * 1000000 + ring[0] * 10000 + total * 100 + ring[i];
        }";
    assert_eq!(results(source, "", &[zeros(4)]), [1_124_012, 1_124_016, 1_124_004, 1_124_008]);
}

#[test]
#[ignore = "needs lavapipe"]
fn the_step_and_the_closing_test_of_a_loop_may_loop() {
    let source = "
        RWStructuredBuffer<uint2> found;
        uint next(uint i, uint factor) { for (uint j = i + 1; j < 20; j++) if (j % factor == 0) return j; return 99; }
        [numthreads(2, 1, 1)] void cs(uint lane : SV_GroupIndex) {
            uint i;
            for (i = 0; i < 20; i = next(i, lane + 3)) { if (i == 6) continue; if (i == 16) break; found[lane].x += i; }
            i = 0;
            do { if (i == 4) continue; if (i == 9) break; found[lane].y += i; } while ((i = next(i, lane + 3)) < 20);
        }";
    assert_eq!(results(source, "", &[zeros(4)]), [57, 9, 24, 36]);
}

#[test]
#[ignore = "needs lavapipe"]
fn shared_memory_is_passed_without_a_copy() {
    let source = "
        struct Pair { uint a, b; };
        RWStructuredBuffer<Pair> found;
        groupshared Pair pair;
        void half_of(inout Pair both, uint lane) { if (lane == 0) both.a = 100; else both.b = 101; }
        void first(out Pair both) { both.a = 7; }
        void bump(inout uint x) { x += 10; }
        [numthreads(2, 1, 1)] void cs(uint lane : SV_GroupIndex) {
            half_of(pair, lane);
            GroupMemoryBarrierWithGroupSync();
            if (lane != 0) return;
            found[0] = found[1] = pair;
            first(found[1]);
            (found[2].a = 5) += 2;
            bump(++found[2].b);
        }";
    assert_eq!(results(source, "", &[zeros(6)]), [100, 101, 7, 101, 7, 11]);
}
