//! Buffers that are chosen at run time, or seen as other types.

use varispv_testkit::vulkan::Resource::Storage;

use crate::common::{results, zeros};

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_run_time_index_chooses_among_the_buffers_of_a_flattened_array() {
    let source = "
        RWStructuredBuffer<uint> parts[3] : register(u0);
        RWStructuredBuffer<uint> sums : register(u3);
        [numthreads(1, 1, 1)] void cs() {
            for (uint i = 0; i < 3; i++) InterlockedAdd(parts[2 - i][1], i);
            for (uint k = 0; k < 3; k++) sums[k] = parts[parts[k][0]][1];
            RWStructuredBuffer<uint> chosen = parts[0];
            if (sums[0] > 15) chosen = parts[2];
            sums[3] = chosen[1];
        }";
    let buffers = [Storage(vec![1, 10]), Storage(vec![2, 20]), Storage(vec![0, 30]), zeros(4)];
    assert_eq!(results(source, "-fspv-flatten-resource-arrays", &buffers), [21, 30, 12, 30]);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_byte_address_buffer_has_atomic_operations_on_64_bits() {
    let source = "
        RWByteAddressBuffer b;
        [numthreads(4, 1, 1)] void cs(uint i : SV_GroupIndex) {
            b.InterlockedAdd64(0, 0x80000000u);
            b.InterlockedMin64(8, int64_t(-1) * int(i));
            b.InterlockedMax64(16, uint64_t(i) << 62);
            b.InterlockedOr64(24, 1ull << (30 + i));
            if (i == 0) {
                uint64_t old;
                b.Store2(32, uint2(5, 6));
                b.InterlockedCompareExchange64(32, 0x600000005ull, 0x800000007ull, old);
                b.InterlockedExchange64(40, old, old);
                b.InterlockedMax64(48, 9);
                b.InterlockedAdd(56, 0x100000003ull);
            }
        }";
    let wanted = [0, 2, -3i32 as u32, u32::MAX, 0, 0xc000_0000, 0xc000_0000, 3, 7, 8, 5, 6, 9, 0, 3, 0];
    assert_eq!(results(source, "", &[zeros(16)]), wanted);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn an_enumeration_in_a_buffer_keeps_its_bits() {
    let source = "
        enum Mask : uint { Top = 0x80000000 };
        RWStructuredBuffer<Mask> b;
        [numthreads(1, 1, 1)] void cs() { b[1] = b[0]; b[2] = (Mask)(b[0] >> 31); }";
    assert_eq!(results(source, "", &[Storage(vec![1 << 31, 0, 0])]), [1 << 31, 1 << 31, 1]);
}
