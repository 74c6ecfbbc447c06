//! The graphics stages, by what they draw.

use varispv_testkit::vulkan::Resource;

use crate::common::{LEVELS, assert_pixels, bits, job};

/// A triangle that covers the target, and whose `at` is the place in pixels.
const COVER: &str = "
struct Vertex { float4 position : SV_Position; float2 at : AT; };
Vertex corner(uint index) {
    float2 at = float2(index == 1, index == 2) * 16;
    Vertex vertex = { at / 4 - 1, 0.25, 1, at };
    return vertex;
}
";
const VERTEX: &str = "Vertex vs(uint index : SV_VertexID) { return corner(index); }\n";
const PIXEL: &str = "float4 ps(Vertex vertex) : SV_Target { return float4(vertex.at, vertex.position.xy); }\n";

const GEOMETRY: &str = "
[maxvertexcount(3)] void gs(triangle Vertex corners[3], inout TriangleStream<Vertex> stream) {
    for (uint i = 0; i < 3; i++) stream.Append(corners[i]);
}";
const TESSELLATION: &str = r#"
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
Factors factors() { Factors all = { 2, 3, 4, 3 }; return all; }
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("factors")]
Vertex hs(InputPatch<Vertex, 3> patch, uint index : SV_OutputControlPointID) { return patch[index]; }
[domain("tri")] Vertex ds(Factors unused, OutputPatch<Vertex, 3> patch, float3 weights : SV_DomainLocation) {
    Vertex vertex = (Vertex)0;
    for (uint i = 0; i < 3; i++) {
        vertex.position += weights[i] * patch[i].position;
        vertex.at += weights[i] * patch[i].at;
    }
    return vertex;
}"#;
const MESH: &str = r#"
[outputtopology("triangle")] [numthreads(3, 1, 1)]
void ms(uint index : SV_GroupIndex, out vertices Vertex corners[3], out indices uint3 triangles[1]) {
    SetMeshOutputCounts(3, 1);
    corners[index] = corner(index);
    if (index == 0) triangles[0] = uint3(0, 1, 2);
}"#;

#[track_caller]
fn assert_draws(source: &str, flags: &str, count: u32, wanted: impl Fn(f32, f32) -> [f32; 4]) {
    for level in LEVELS {
        let flags = format!("{level} {flags}");
        assert_pixels(&job(&format!("{COVER}{source}"), &flags).draw(count), &flags, &wanted);
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn each_pipeline_interpolates_and_its_last_stage_can_invert_y() {
    for (first, more, last, count) in
        [(VERTEX, "", "vs", 3), (VERTEX, GEOMETRY, "gs", 3), (VERTEX, TESSELLATION, "ds", 3), ("", MESH, "ms", 1)]
    {
        let source = format!("{first}{PIXEL}{more}");
        assert_draws(&source, "", count, |x, y| [x, y, x, y]);
        assert_draws(&source, &format!("{last}:-fvk-invert-y"), count, |x, y| [x, 8.0 - y, x, y]);
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn position_w_is_vulkans_or_direct3ds() {
    let source = "
        Vertex vs(uint index : SV_VertexID) { Vertex vertex = corner(index); vertex.position *= 4; return vertex; }
        float4 ps(Vertex vertex) : SV_Target { return vertex.position; }";
    assert_draws(source, "", 3, |x, y| [x, y, 0.25, 0.25]);
    assert_draws(source, "ps:-fvk-use-dx-position-w", 3, |x, y| [x, y, 0.25, 4.0]);
}

#[test]
#[ignore = "needs lavapipe"]
fn interpolation_follows_its_modifier() {
    let source = "
        struct Varied {
            float4 position : SV_Position; float smooth : A; noperspective float even : B;
            nointerpolation float first : C; int whole : D; bool truth : E;
        };
        Varied vs(uint index : SV_VertexID) {
            Vertex vertex = corner(index);
            Varied all = { vertex.position * (index == 1 ? 2 : 1), vertex.at.xxx + 3, index - 7, index == 0 };
            return all;
        }
        float4 ps(Varied all, bool front : SV_IsFrontFace) : SV_Target {
            return float4(all.smooth, all.even, all.first, all.whole * 100 + all.truth * 10 + front);
        }";
    // The second corner has the weight x / 16 on the screen, and half of that once it is divided by its w.
    assert_draws(source, "", 3, |x, _| [3.0 + 16.0 * (x / 32.0) / (1.0 - x / 32.0), 3.0 + x, 3.0, -689.0]);
}

#[test]
#[ignore = "needs lavapipe"]
fn derivatives_are_differences_within_a_quad() {
    let pixel =
        |result: &str| format!("{VERTEX} float4 ps(Vertex v) : SV_Target {{ float2 p = v.at; return {result}; }}");
    let plane = "float4(ddx(3 * p.x - 5 * p.y), ddy(3 * p.x - 5 * p.y), fwidth(3 * p.x - 5 * p.y), ddx_coarse(p.x) + 2 * ddy_coarse(p.y))";
    assert_draws(&pixel(plane), "", 3, |_, _| [3.0, -5.0, 8.0, 3.0]);
    assert_draws(
        &pixel("float4(ddx_fine(p * p.yx).x, ddy_fine(p.x * p.y), ddx(float2x2(p, 2 * p))[1])"),
        "",
        3,
        |x, y| [y, x, 2.0, 0.0],
    );
}

#[test]
#[ignore = "needs lavapipe"]
fn discarded_pixels_stay_and_still_serve_derivatives() {
    let source = "float4 ps(Vertex v) : SV_Target { clip(v.at - float2(1, 3)); if (v.at.x > 7) discard; return ddx_fine(v.at.x * 2); }";
    assert_draws(&format!("{VERTEX}{source}"), "", 3, |x, y| {
        [if x < 1.0 || y < 3.0 || x > 7.0 { 0.0 } else { 2.0 }; 4]
    });
}

#[test]
#[ignore = "needs lavapipe"]
fn clip_distances_are_packed_by_their_index() {
    let source = "
        float4 vs(uint index : SV_VertexID, out float late : SV_ClipDistance1, out float2 early : SV_ClipDistance0) : SV_Position {
            Vertex vertex = corner(index);
            early = vertex.at - float2(1, 2);
            late = 6 - vertex.at.x;
            return vertex.position;
        }
        float4 ps(float3 all : SV_ClipDistance0) : SV_Target { return float4(all, 1); }";
    assert_draws(source, "", 3, |x, y| {
        if x < 1.0 || y < 2.0 || x > 6.0 { [0.0; 4] } else { [x - 1.0, y - 2.0, 6.0 - x, 1.0] }
    });
}

#[test]
#[ignore = "needs lavapipe"]
fn matrices_are_read_in_their_order() {
    for (modifier, flag, is_row_major) in
        [("", "", false), ("", "-Zpr", true), ("row_major", "", true), ("column_major", "-Zpr", false)]
    {
        let source = format!(
            "{COVER} cbuffer Constants {{ {modifier} float3x2 m; }};
            Vertex vs(uint index : SV_VertexID, out float3x2 passed : PASSED) {{ passed = m; return corner(index); }}
            float4 ps(Vertex v, float3x2 passed : PASSED) : SV_Target {{
                return float4(mul(m, v.at).z, mul(float3(v.at, 1), passed).y, passed[2].x, mul(transpose(m), m)._12);
            }}"
        );
        let m = |row: u8, column: u8| f32::from(if is_row_major { 4 * row + column } else { 4 * column + row });
        for level in LEVELS {
            let constants = Resource::Uniform(bits((0..12u8).map(f32::from)));
            let pixels = job(&source, &format!("{level} {flag}")).bind(0, 0, constants).draw(3);
            assert_pixels(&pixels, &format!("{modifier} {flag} {level}"), |x, y| {
                let product = (0..3).map(|row| m(row, 0) * m(row, 1)).sum();
                [m(2, 0) * x + m(2, 1) * y, x * m(0, 1) + y * m(1, 1) + m(2, 1), m(2, 0), product]
            });
        }
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn vertex_attributes_take_their_locations_in_order() {
    let source = "
        struct In { float2 place : POSITION; float2x3 rows : ROWS; float4 last : COLOR; };
        float4 vs(In all, out float4 colour : COLOR) : SV_Position {
            colour = float4(all.rows[0].z, all.rows[1].xy, all.last.w);
            return float4(all.place, 0, 1);
        }
        float4 ps(float4 colour : COLOR) : SV_Target { return colour; }";
    for level in LEVELS {
        let places = [[-1.0, -1.0, 0.0, 0.0], [3.0, -1.0, 0.0, 0.0], [-1.0, 3.0, 0.0, 0.0]];
        let rows = [10.0, 20.0, 30.0].map(|first| [[first, first + 1.0, first + 2.0, first + 3.0]; 3]);
        let mut job = rows.iter().fold(job(source, level).attribute(&places), |job, row| job.attribute(row));
        assert_pixels(&job.draw(3), level, |_, _| [12.0, 20.0, 21.0, 33.0]);
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn a_geometry_shader_makes_strips_in_each_instance() {
    let source = "
        struct Made { float4 position : SV_Position; float3 tag : TAG; uint primitive : SV_PrimitiveID; };
        float vs(uint index : SV_VertexID) : NUMBER { return index + 1; }
        void box(inout TriangleStream<Made> stream, Made made, float2 first) {
            for (uint i = 0; i < 4; i++) {
                made.position = float4((first + float2(i & 1, i >> 1) * 2) / 4 - 1, 0, 1);
                stream.Append(made);
            }
            stream.RestartStrip();
        }
        [instance(2)] [maxvertexcount(8)]
        void gs(triangle float numbers[3] : NUMBER, uint primitive : SV_PrimitiveID, uint instance : SV_GSInstanceID,
                inout TriangleStream<Made> stream) {
            for (uint i = 0; i < 2; i++) {
                Made made = { 0.0.xxxx, numbers[i + 1], instance, i, primitive + 5 };
                box(stream, made, float2(4 * i, 4 * primitive + 2 * instance));
            }
        }
        float4 ps(Made made) : SV_Target { return float4(made.tag, made.primitive); }";
    assert_draws(source, "", 6, |x, y| {
        let (i, primitive) = ((x / 4.0).floor(), (y / 4.0).floor());
        if x % 4.0 > 2.0 { [0.0; 4] } else { [3.0 * primitive + i + 2.0, (y % 4.0 / 2.0).floor(), i, primitive + 5.0] }
    });
}

#[test]
#[ignore = "needs lavapipe"]
fn patch_constants_see_every_control_point_and_set_the_factors() {
    let source = r#"
        struct Point { float value : VALUE; };
        struct Patch { float edges[4] : SV_TessFactor; float2 sums : SUMS; float inside[2] : SV_InsideTessFactor; };
        Point vs(uint index : SV_VertexID) { Point made = { index + 1 }; return made; }
        Patch constants(InputPatch<Point, 3> before, OutputPatch<Point, 4> after) {
            Patch patch = { 2, 4, 2, 4, 0, 0, 4, 2 };
            for (uint i = 0; i < 3; i++) patch.sums.x += before[i].value;
            for (uint j = 0; j < 4; j++) patch.sums.y += after[j].value;
            return patch;
        }
        [domain("quad")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(4)]
        [patchconstantfunc("constants")]
        Point hs(InputPatch<Point, 3> before, uint index : SV_OutputControlPointID) {
            Point made = { before[index % 3].value * 10 + index };
            return made;
        }
        struct Made { float4 position : SV_Position; float4 colour : COLOR; };
        [domain("quad")] Made ds(Patch patch, OutputPatch<Point, 4> points, float2 uv : SV_DomainLocation) {
            Made made = { uv * 2 - 1, 0, 1, uv * uv, patch.sums.x * 100 + patch.sums.y, points[3].value + patch.edges[1] };
            return made;
        }
        float4 ps(Made made, bool front : SV_IsFrontFace) : SV_Target { return front ? made.colour : -1; }"#;
    // A square that is known only at the ends of equal steps.
    let square = |at: f32, steps: f32| {
        let (low, high) = ((at * steps).floor() / steps, (at * steps).ceil() / steps);
        low * low + (at - low) * (low + high)
    };
    assert_draws(source, "", 3, |x, y| [square(x / 8.0, 4.0), square(y / 8.0, 2.0), 676.0, 17.0]);
}

#[test]
#[ignore = "needs lavapipe"]
fn an_amplification_shader_feeds_meshes_with_primitives_of_their_own() {
    let source = r#"
        struct Load { float base; uint tags[4]; };
        groupshared Load load;
        [numthreads(4, 1, 1)] void as(uint index : SV_GroupIndex) {
            load.tags[index] = index * index;
            if (index == 0) load.base = 0.5;
            GroupMemoryBarrierWithGroupSync();
            DispatchMesh(4, 1, 1, load);
        }
        struct Face { float2 tag : TAG; bool culled : SV_CullPrimitive; };
        [outputtopology("triangle")] [numthreads(8, 1, 1)]
        void ms(uint index : SV_GroupIndex, uint group : SV_GroupID, in payload Load given,
                out vertices Vertex corners[8], out indices uint3 triangles[4], out primitives Face faces[4]) {
            SetMeshOutputCounts(8, 4);
            float2 at = float2(2 * (group + (index & 1)), 4 * ((index >> 1 & 1) + (index >> 2)));
            corners[index].position = float4(at / 4 - 1, 0, 1);
            corners[index].at.y = at.y;
            corners[index].at.x = at.x;
            if (index >= 4) return;
            triangles[index] = uint3(0, 1, 2) + (index & 1) + 4 * (index >> 1);
            faces[index].tag = float2(given.base + given.tags[group], index >> 1);
            // Lavapipe aborts on a store of a computed boolean here.
            if (group == 2 && index >= 2) faces[index].culled = true; else faces[index].culled = false;
        }
        float4 ps(Vertex vertex, nointerpolation float2 tag : TAG) : SV_Target { return float4(vertex.at, tag); }"#;
    assert_draws(source, "", 1, |x, y| {
        let (group, half) = ((x / 2.0).floor(), (y / 4.0).floor());
        if (group, half) == (2.0, 1.0) { [0.0; 4] } else { [x, y, 0.5 + group * group, half] }
    });
}

#[test]
#[ignore = "needs lavapipe"]
fn the_step_of_a_loop_may_discard() {
    let source = "
        float next(float i, float x) { if (i == x) discard; return i + 1; }
        float4 ps(Vertex v) : SV_Target {
            float sum = 0, again = 0, i;
            for (i = 0; i < v.at.y; i = next(i, floor(v.at.x))) { if (i == 0) continue; sum++; }
            i = 0;
            do { if (i == 1) continue; if (i == 5) break; again++; } while ((i = next(i, v.at.x)) < v.at.y);
            return float4(sum, again, 1, 1);
        }";
    for env in ["", "-fspv-target-env=vulkan1.0 -fspv-extension=SPV_KHR_multiview"] {
        assert_draws(&format!("{VERTEX}{source}"), env, 3, |x, y| {
            if x <= y { [0.0; 4] } else { [y.floor(), y.floor().clamp(1.0, 4.0), 1.0, 1.0] }
        });
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn packed_arrays_and_matrices_reach_the_pixel_shader() {
    let source = "
        struct More { float first : A; float2 list[3] : B; float2x2 grid : C; nointerpolation uint tag : D; };
        Vertex vs(uint index : SV_VertexID, out More more) {
            More given = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 };
            more = given;
            return corner(index);
        }
        float4 ps(Vertex v, More more) : SV_Target {
            uint i = uint(v.at.x) % 3;
            return float4(more.first + more.tag, more.list[i].y, more.grid[i % 2].x, determinant(more.grid));
        }";
    assert_draws(source, "-pack-optimized", 3, |x, _| {
        let i = x.floor() % 3.0;
        [13.0, 3.0 + 2.0 * i, 8.0 + 2.0 * (i % 2.0), -2.0]
    });
}
