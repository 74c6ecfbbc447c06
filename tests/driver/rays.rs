//! Rays, by what they hit.

use varispv_testkit::vulkan::{Job, Resource, ShaderStageFlags as Stage};

use crate::common::{LEVELS, compile, is_close, job};

/// Ray `i` goes along z from x = 10 i + 0.5, y = 1.
const COMMON: &str = "
RaytracingAccelerationStructure scene : register(t0);
struct Hit { float t; float2 weights; float id, instance, primitive; float3 moved, origin; };
RWByteAddressBuffer hits : register(u1);
RayDesc ray(uint i) { RayDesc made = { 10 * i + 0.5, 1, 0, 0.25, 0, 0, 1, 100 }; return made; }
";

/// Gives the job two instances of three triangles at z = 1, 2 and 3. The shaders ignore the first triangle.
fn with_scene(job: Job) -> Job {
    let triangles = [1.0, 2.0, 3.0].map(|z| [0.0, 0.0, z, 4.0, 0.0, z, 0.0, 4.0, z]);
    let placed = |id, x, scale| (id, [1.0, 0.0, 0.0, x, 0.0, scale, 0.0, 0.0, 0.0, 0.0, 1.0, 3.0 * scale]);
    let scene = Resource::Scene(triangles.to_vec(), vec![placed(70, 0.0, 1.0), placed(90, 10.0, 2.0)]);
    job.bind(0, 0, scene).bind(0, 1, Resource::Storage(vec![0; 36]))
}

#[track_caller]
fn assert_hits(job: &Job, level: &str) {
    let wanted = [
        [5.0, 0.125, 0.25, 70.0, 0.0, 1.0, 1.0, 1.0, 4.0, 0.5, 1.0, -3.0],
        [8.0, 0.125, 0.125, 90.0, 1.0, 1.0, 11.0, 2.0, 7.0, 0.5, 0.5, -6.0],
        [-0.25, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 20.5, 1.0, 0.0],
    ];
    let found = Vec::from_iter(job.words(0, 1).iter().map(|word| f32::from_bits(*word)));
    assert!(is_close(&found, wanted.as_flattened()), "{level}: {found:?}");
}

#[test]
#[ignore = "needs lavapipe"]
fn a_ray_query_commits_the_nearest_hit_that_it_accepts() {
    let source = "
        [numthreads(3, 1, 1)] void cs(uint i : SV_GroupIndex) {
            RayQuery<RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES> query;
            query.TraceRayInline(scene, RAY_FLAG_NONE, 0xff, ray(i));
            while (query.Proceed())
                if (query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE && query.CandidatePrimitiveIndex() != 0)
                    query.CommitNonOpaqueTriangleHit();
            Hit hit = (Hit)0;
            if (query.CommittedStatus() == COMMITTED_TRIANGLE_HIT) {
                Hit found = {
                    query.CommittedRayT(), query.CommittedTriangleBarycentrics(), query.CommittedInstanceID(),
                    query.CommittedInstanceIndex(), query.CommittedPrimitiveIndex(),
                    mul(query.CommittedObjectToWorld3x4(), float4(1, 1, 1, 1)),
                    mul(float4(query.WorldRayOrigin(), 1), query.CommittedWorldToObject4x3())
                };
                hit = found;
            } else {
                hit.t = -query.RayTMin();
                hit.origin = query.WorldRayOrigin();
            }
            hits.Store(i * sizeof(Hit), hit);
        }";
    for level in LEVELS {
        let mut job = with_scene(job(&format!("{COMMON}{source}"), level));
        job.dispatch([1, 1, 1]);
        assert_hits(&job, level);
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn a_ray_pipeline_passes_payloads_between_its_stages() {
    let source = r#"
        struct Negated { float value; };
        [shader("raygeneration")] void launch() {
            Hit hit = (Hit)0;
            TraceRay(scene, RAY_FLAG_NONE, 0xff, 0, 0, 0, ray(DispatchRaysIndex().x), hit);
            hits.Store(DispatchRaysIndex().x * sizeof(Hit), hit);
        }
        void skip(uint primitive) { if (PrimitiveIndex() == primitive) IgnoreHit(); }
        [shader("anyhit")] void candidate(inout Hit hit, BuiltInTriangleIntersectionAttributes at) { skip(0); }
        [shader("closesthit")] void closest(inout Hit hit, BuiltInTriangleIntersectionAttributes at) {
            Hit found = {
                RayTCurrent(), at.barycentrics, InstanceID(), InstanceIndex(), PrimitiveIndex(),
                mul(ObjectToWorld3x4(), float4(1, 1, 1, 1)), mul(float4(WorldRayOrigin(), 1), WorldToObject4x3())
            };
            hit = found;
        }
        [shader("miss")] void miss(inout Hit hit) {
            Negated least = { RayTMin() };
            CallShader(0, least);
            hit.t = least.value;
            hit.origin = WorldRayOrigin();
        }
        [shader("callable")] void negate(inout Negated data) { data.value = -data.value; }"#;
    let stages = [
        (Stage::RAYGEN_KHR, "launch"),
        (Stage::ANY_HIT_KHR, "candidate"),
        (Stage::CLOSEST_HIT_KHR, "closest"),
        (Stage::MISS_KHR, "miss"),
        (Stage::CALLABLE_KHR, "negate"),
    ];
    for level in LEVELS {
        let module = compile(&format!("{COMMON}{source}"), &format!("-T lib_6_5 {level}"));
        let mut job =
            with_scene(stages.iter().fold(Job::default(), |job, (stage, name)| job.stage(*stage, &module, name)));
        job.trace(3);
        assert_hits(&job, level);
    }
}
