//! Each kind of sampling, on textures whose texels tell where they are.

use varispv_testkit::vulkan::{Format, ImageViewType as View, Resource, Texture};

use crate::common::{LEVELS, assert_pixels, job};

/// `uv` is the centre of the texel under the pixel, in a first level of 8 by 8.
const SOURCE: &str = "
Texture1D line1 : register(t0); Texture1DArray lines : register(t1); Texture2D plane : register(t2);
Texture2DArray planes : register(t3); Texture3D volume : register(t4); TextureCube cube : register(t5);
TextureCubeArray cubes : register(t6); Texture2D<float> depth : register(t7);
Texture2DArray<float> depths : register(t8); TextureCube<float> depthCube : register(t9);
Texture2D<float2> narrow : register(t10);
SamplerState near : register(s11); SamplerState blend : register(s12); SamplerComparisonState less : register(s13);
float4 vs(uint index : SV_VertexID) : SV_Position { return float4(float2(index == 1, index == 2) * 4 - 1, 0, 1); }
float4 ps(float4 position : SV_Position) : SV_Target {
    float2 uv = position.xy / 8;
    int2 p = position.xy;
    float3 ahead = float3(uv.x * 2 - 1, 1 - uv.y * 2, 1);
    float4 size = 0;
    uint4 whole = 0;
";

/// A texel's column, row, slice or layer, and level.
fn colour(x: f32, y: f32, z: f32, level: f32) -> [f32; 4] {
    [x, y, z, level]
}

fn depth([x, y, z, level]: [f32; 4]) -> f32 {
    (x + 2.0 * y + 3.0 * z + 8.0 * level) / 64.0
}

fn texture(view: View, size: [u32; 3], layers: u32, is_depth: bool) -> Resource {
    let level = |level: u32| {
        let [width, height, slices] = size.map(|side| (side >> level).max(1));
        let place = |at: u32| [at % width, at / width % height, at / width / height, level].map(|each| each as f32);
        let texels = (0..width * height * slices * layers).map(place);
        if is_depth { texels.map(depth).collect() } else { texels.flatten().collect() }
    };
    let format = if is_depth { Format::D32_SFLOAT } else { Format::R32G32B32A32_SFLOAT };
    Resource::Texture(Texture { view, format, size, layers, levels: (0..4).map(level).collect() })
}

/// The texel under a pixel at a level, moved by an offset.
fn texel((x, y): (f32, f32), z: f32, level: f32, [right, down]: [f32; 2]) -> [f32; 4] {
    let along = |at: f32, offset: f32| ((at / level.exp2()).floor() + offset).clamp(0.0, 8.0 / level.exp2() - 1.0);
    colour(along(x, right), along(y, down), z, level)
}

/// What a gather makes of the pixel's texel and those after it.
fn gather(at: (f32, f32), [right, down]: [f32; 2], of: impl Fn([f32; 4]) -> f32) -> [f32; 4] {
    [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]].map(|[x, y]| of(texel(at, 0.0, 0.0, [right + x, down + y])))
}

fn passes(reference: f32, texel: [f32; 4]) -> f32 {
    f32::from(reference < depth(texel))
}

/// The end of the pixel shader, and the colour at a pixel's centre.
type Case = (&'static str, fn((f32, f32)) -> [f32; 4]);

const STILL: [f32; 2] = [0.0; 2];

#[track_caller]
fn assert_cases(cases: &[Case]) {
    let square = [8, 8, 1];
    let resources = [
        texture(View::TYPE_1D, [8, 1, 1], 1, false),
        texture(View::TYPE_1D_ARRAY, [8, 1, 1], 3, false),
        texture(View::TYPE_2D, square, 1, false),
        texture(View::TYPE_2D_ARRAY, square, 3, false),
        texture(View::TYPE_3D, [8, 8, 4], 1, false),
        texture(View::CUBE, square, 6, false),
        texture(View::CUBE_ARRAY, square, 12, false),
        texture(View::TYPE_2D, square, 1, true),
        texture(View::TYPE_2D_ARRAY, square, 3, true),
        texture(View::CUBE, square, 6, true),
        texture(View::TYPE_2D, [8, 4, 1], 1, false),
        Resource::Sampler { linear: false, compares: false },
        Resource::Sampler { linear: true, compares: false },
        Resource::Sampler { linear: false, compares: true },
    ];
    for ((code, wanted), level) in cases.iter().flat_map(|case| LEVELS.map(|level| (case, level))) {
        let start = if code.contains("return") { "" } else { "return" };
        let job = job(&format!("{SOURCE}{start} {code}; }}"), level);
        let mut job = resources.iter().zip(0..).fold(job, |job, (each, binding)| job.bind(0, binding, each.clone()));
        assert_pixels(&job.draw(3), &format!("{code} {level}"), |x, y| wanted((x, y)));
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn sampling_finds_the_texel_and_the_level() {
    assert_cases(&[
        ("plane.Sample(near, uv)", |at| texel(at, 0.0, 0.0, STILL)),
        ("plane.Sample(near, uv, int2(1, -2))", |at| texel(at, 0.0, 0.0, [1.0, -2.0])),
        ("plane.Sample(near, uv * 2)", |(x, y)| texel((2.0 * x, 2.0 * y), 0.0, 1.0, STILL)),
        ("plane.Sample(near, uv, 0, 2.0)", |at| texel(at, 0.0, 2.0, STILL)),
        ("plane.Sample(blend, uv + 1.0 / 32)", |(x, y)| colour((x - 0.25).min(7.0), (y - 0.25).min(7.0), 0.0, 0.0)),
        ("plane.SampleBias(near, uv, 1, int2(0, 1))", |at| texel(at, 0.0, 1.0, [0.0, 1.0])),
        ("plane.SampleLevel(near, uv, 2, int2(-1, 0))", |at| texel(at, 0.0, 2.0, [-1.0, 0.0])),
        ("plane.SampleGrad(near, uv, float2(0.5, 0), float2(0, 0.5), int2(1, 0))", |at| {
            texel(at, 0.0, 2.0, [1.0, 0.0])
        }),
        ("narrow.SampleLevel(near, uv, 0).yxyx", |(x, y)| [(y / 2.0).floor(), x.floor(), (y / 2.0).floor(), x.floor()]),
        ("line1.Sample(near, uv.x, 2)", |(x, _)| texel((x, 0.0), 0.0, 0.0, [2.0, 0.0])),
        ("lines.SampleLevel(near, float2(uv.x, 2), 1)", |(x, _)| texel((x, 0.0), 2.0, 1.0, STILL)),
        ("planes.Sample(near, float3(uv, 2), int2(1, 1))", |at| texel(at, 2.0, 0.0, [1.0, 1.0])),
        ("volume.Sample(near, float3(uv, 0.3), int3(0, 1, 2))", |at| texel(at, 3.0, 0.0, [0.0, 1.0])),
        ("cube.SampleLevel(near, ahead, 1)", |at| texel(at, 4.0, 1.0, STILL)),
        ("cubes.Sample(near, float4(ahead, 1))", |at| texel(at, 10.0, 0.0, STILL)),
        (
            "float4(plane.CalculateLevelOfDetail(blend, uv * 4), plane.CalculateLevelOfDetailUnclamped(blend, uv * 32),
                plane.CalculateLevelOfDetail(blend, uv * 32), planes.CalculateLevelOfDetail(blend, uv * 2))",
            |_| [2.0, 5.0, 3.0, 1.0],
        ),
    ]);
}

#[test]
#[ignore = "needs lavapipe"]
fn comparisons_test_the_texel() {
    assert_cases(&[
        ("depth.SampleCmp(less, uv, 0.2, int2(1, 0))", |at| [passes(0.2, texel(at, 0.0, 0.0, [1.0, 0.0])); 4]),
        ("depth.SampleCmpLevelZero(less, uv * 2, 0.2)", |(x, y)| {
            [passes(0.2, texel((2.0 * x, 2.0 * y), 0.0, 0.0, STILL)); 4]
        }),
        ("depth.SampleCmpLevel(less, uv, 0.2, 1)", |at| [passes(0.2, texel(at, 0.0, 1.0, STILL)); 4]),
        ("depth.SampleCmpBias(less, uv, 0.2, 1)", |at| [passes(0.2, texel(at, 0.0, 1.0, STILL)); 4]),
        ("depth.SampleCmpGrad(less, uv, 0.2, float2(0.25, 0), float2(0, 0.25))", |at| {
            [passes(0.2, texel(at, 0.0, 1.0, STILL)); 4]
        }),
        ("depths.SampleCmp(less, float3(uv, 2), 0.2)", |at| [passes(0.2, texel(at, 2.0, 0.0, STILL)); 4]),
        ("depthCube.SampleCmpLevelZero(less, ahead, 0.3)", |at| [passes(0.3, texel(at, 4.0, 0.0, STILL)); 4]),
    ]);
}

#[test]
#[ignore = "needs lavapipe"]
fn gathers_give_four_texels_in_order() {
    assert_cases(&[
        ("plane.Gather(near, uv + 1.0 / 16)", |at| gather(at, STILL, |texel| texel[0])),
        ("plane.GatherGreen(near, uv + 1.0 / 16, int2(1, -2))", |at| gather(at, [1.0, -2.0], |texel| texel[1])),
        ("plane.GatherRed(near, uv + 1.0 / 16, int2(p.y & 1, 0))", |at| {
            gather(at, [at.1.floor() % 2.0, 0.0], |texel| texel[0])
        }),
        ("planes.GatherBlue(near, float3(uv, 2)) + planes.GatherAlpha(near, float3(uv, 1))", |_| [2.0; 4]),
        ("cubes.GatherBlue(near, float4(0, -1, 0, 1))", |_| [9.0; 4]),
        ("depth.GatherCmp(less, uv + 1.0 / 16, 0.2, int2(0, 1))", |at| {
            gather(at, [0.0, 1.0], |texel| passes(0.2, texel))
        }),
        ("plane.GatherRed(near, uv + 1.0 / 16, int2(1, 0), int2(2, 0), int2(-1, 0), int2(3, 0))", |at| {
            [1.0, 2.0, -1.0, 3.0].map(|right| texel(at, 0.0, 0.0, [right, 0.0])[0])
        }),
    ]);
}

#[test]
#[ignore = "needs lavapipe"]
fn loads_and_sizes_count_in_texels() {
    assert_cases(&[
        ("plane[p]", |at| texel(at, 0.0, 0.0, STILL)),
        ("plane.mips[1][p / 2]", |at| texel(at, 0.0, 1.0, STILL)),
        ("plane.Load(int3(p / 4, 1), int2(2, 1))", |(x, y)| {
            colour((x / 4.0).floor() + 2.0, (y / 4.0).floor() + 1.0, 0.0, 1.0)
        }),
        ("lines.Load(int3(p.x / 4, 1, 2))", |(x, _)| texel((x, 0.0), 1.0, 2.0, STILL)),
        ("planes.Load(int4(p / 2, 2, 1))", |at| texel(at, 2.0, 1.0, STILL)),
        ("volume[uint3(p, 3)]", |at| texel(at, 3.0, 0.0, STILL)),
        ("narrow.GetDimensions(1, size.x, size.y, size.z); line1.GetDimensions(size.w); return size", |_| {
            [4.0, 2.0, 4.0, 8.0]
        }),
        ("planes.GetDimensions(2, whole.x, whole.y, whole.z, whole.w); return whole", |_| [2.0, 2.0, 3.0, 4.0]),
        ("volume.GetDimensions(1, whole.x, whole.y, whole.z, whole.w); return whole", |_| [4.0, 4.0, 2.0, 4.0]),
        ("cubes.GetDimensions(size.x, size.y, size.z); return size", |_| [8.0, 8.0, 2.0, 0.0]),
    ]);
}
