//! Storage images and texel buffers, whose texels tell where they are.

use varispv_testkit::vulkan::{Format, ImageViewType as View, Resource, Texture};

use crate::common::{bits, results, zeros};

const SOURCE: &str = "
RWTexture1D<float4> line1; RWTexture1DArray<float4> lines; RWTexture2D<float4> plane; RWTexture2DArray<float4> planes;
RWTexture3D<float4> volume; RWTexture2D<float2> pairs; RWTexture2D<uint> counts; RWTexture2D<int> signs;
Buffer<float4> fixed; RWBuffer<float4> texels; RWBuffer<uint> tally; RWStructuredBuffer<float4> found;
void put(RWTexture2D<float4> image, uint2 at, float x) { image[at] = x; }
void twice(inout float4 x) { x *= 2; }
[numthreads(1, 1, 1)] void cs() {
    uint4 size = 0;
    uint old = 0;
";

/// Each texel has the first `components` of its column, its row, its slice or layer, and 9.
fn image(view: View, size: [u32; 3], layers: u32, components: usize) -> Resource {
    let [width, height, slices] = size;
    let place = |at: u32| [at % width, at / width % height, at / width / height, 9].into_iter().take(components);
    let levels = vec![(0..width * height * slices * layers).flat_map(place).map(|each| each as f32).collect()];
    let format = if components == 2 { Format::R32G32_SFLOAT } else { Format::R32G32B32A32_SFLOAT };
    Resource::Image(Texture { view, format, size, layers, levels })
}

/// An image of 4 by 2 that holds the integers from 100 on.
fn integers(format: Format) -> Resource {
    let levels = vec![(100..108).map(f32::from_bits).collect()];
    Resource::Image(Texture { view: View::TYPE_2D, format, size: [4, 2, 1], layers: 1, levels })
}

/// Each case is some statements, of which the last is the value that is found.
#[track_caller]
fn assert_cases(cases: &[(&str, [f32; 4])]) {
    let counting = |writable| {
        let words = bits((0..20).map(|each| each as f32));
        Resource::Texels { writable, format: Format::R32G32B32A32_SFLOAT, words }
    };
    let resources = [
        image(View::TYPE_1D, [8, 1, 1], 1, 4),
        image(View::TYPE_1D_ARRAY, [8, 1, 1], 3, 4),
        image(View::TYPE_2D, [8, 4, 1], 1, 4),
        image(View::TYPE_2D_ARRAY, [8, 4, 1], 3, 4),
        image(View::TYPE_3D, [8, 4, 2], 1, 4),
        image(View::TYPE_2D, [8, 4, 1], 1, 2),
        integers(Format::R32_UINT),
        integers(Format::R32_SINT),
        counting(false),
        counting(true),
        Resource::Texels { writable: true, format: Format::R32_UINT, words: vec![10, 20, 30] },
        zeros(4),
    ];
    for (code, wanted) in cases {
        let (steps, value) = code.rsplit_once(';').unwrap_or(("", code));
        let found = results(&format!("{SOURCE}{steps}; found[0] = {value}; }}"), "", &resources);
        assert_eq!(Vec::from_iter(found.into_iter().map(f32::from_bits)), wanted, "{code}");
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn loads_and_sizes_find_the_texel() {
    assert_cases(&[
        ("line1[5]", [5.0, 0.0, 0.0, 9.0]),
        ("lines.Load(int2(6, 2))", [6.0, 0.0, 2.0, 9.0]),
        ("plane[uint2(7, 1)]", [7.0, 1.0, 0.0, 9.0]),
        ("planes[uint3(4, 3, 2)]", [4.0, 3.0, 2.0, 9.0]),
        ("volume.Load(int3(5, 2, 1))", [5.0, 2.0, 1.0, 9.0]),
        ("pairs[uint2(6, 3)].yxxy", [3.0, 6.0, 6.0, 3.0]),
        ("float4(counts[uint2(1, 1)], signs[uint2(2, 0)], tally[2], tally.Load(0))", [105.0, 102.0, 30.0, 10.0]),
        ("fixed[2] + texels.Load(4).wzyx", [27.0; 4]),
        ("line1.GetDimensions(size.x); lines.GetDimensions(size.y, size.z); size", [8.0, 8.0, 3.0, 0.0]),
        (
            "plane.GetDimensions(size.w, size.z); fixed.GetDimensions(size.x); tally.GetDimensions(size.y); size",
            [5.0, 3.0, 4.0, 8.0],
        ),
        ("planes.GetDimensions(size.x, size.y, size.z); size", [8.0, 4.0, 3.0, 0.0]),
        ("float4 f = 0; volume.GetDimensions(f.x, f.y, f.z); f", [8.0, 4.0, 2.0, 0.0]),
    ]);
}

#[test]
#[ignore = "needs lavapipe"]
fn a_store_changes_its_texel_and_a_later_load_sees_it() {
    assert_cases(&[
        (
            "float4 before = plane[uint2(2, 1)]; plane[uint2(2, 1)] = 5; before + plane[uint2(2, 1)]",
            [7.0, 6.0, 5.0, 14.0],
        ),
        ("plane[uint2(2, 1)] = 5; plane[uint2(1, 2)]", [1.0, 2.0, 0.0, 9.0]),
        ("planes[uint3(1, 2, 1)] += 10; planes[uint3(1, 2, 1)]", [11.0, 12.0, 11.0, 19.0]),
        ("volume[uint3(3, 2, 1)].wy = float2(20, 30); volume[uint3(3, 2, 1)]", [3.0, 30.0, 1.0, 20.0]),
        ("line1[4][tally[0] - 8] = 6; line1[4]", [4.0, 0.0, 6.0, 9.0]),
        ("lines[uint2(old++, 1)] *= 3; lines[uint2(0, 1)] + old", [1.0, 1.0, 4.0, 28.0]),
        ("pairs[uint2(1, 3)] = pairs[uint2(1, 3)].yx; pairs[uint2(1, 3)].xyxy", [3.0, 1.0, 3.0, 1.0]),
        ("put(plane, uint2(3, 3), 7); twice(plane[uint2(3, 3)]); plane[uint2(3, 3)]", [14.0; 4]),
        ("texels[1].z = -1; texels[1]", [4.0, 5.0, -1.0, 7.0]),
        ("for (uint k = 0; k < tally[0]; k++) texels[0] += 1; texels[0]", [10.0, 11.0, 12.0, 13.0]),
        (
            "size.x = tally[1]++; size.y = --tally[1]; size.z = counts[uint2(3, 0)] <<= 1; size",
            [20.0, 20.0, 206.0, 0.0],
        ),
    ]);
}

#[test]
#[ignore = "needs lavapipe"]
fn atomics_give_the_old_texel_and_leave_the_new() {
    assert_cases(&[
        (
            "InterlockedAdd(counts[uint2(2, 1)], 5, old); float4(old, counts[uint2(2, 1)], 0, 0)",
            [106.0, 111.0, 0.0, 0.0],
        ),
        (
            "InterlockedMin(signs[uint2(0, 0)], -3); InterlockedMin(counts[uint2(0, 0)], -3);
             float4(signs[uint2(0, 0)], counts[uint2(0, 0)], 0, 0)",
            [-3.0, 100.0, 0.0, 0.0],
        ),
        (
            "InterlockedCompareExchange(tally[1], 20, 7, old); InterlockedCompareStore(tally[2], 20, 7);
             InterlockedXor(tally[0], 3); float4(old, tally[1], tally[2], tally[0])",
            [20.0, 7.0, 30.0, 9.0],
        ),
    ]);
}
