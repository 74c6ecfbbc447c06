//// locations follow the declarations: -T vs_6_0
struct Out { float4 position : SV_Position; float3x3 frame : FRAME; nointerpolation float2 uv : UV; float2 far : SV_ClipDistance1; float near : SV_ClipDistance0; };
Out main(float4 b : B, float4 a : A) { Out o = (Out)0; o.position = a + b; return o; }
//+ OpDecorate %in_var_A Location 1
//+ OpDecorate %out_var_UV Location 3
//+ OpDecorate %out_var_UV Flat
//+ OpTypeArray %float %uint_3
//// or the alphabet: -T vs_6_0 -fvk-stage-io-order=alpha
float4 main(float4 b : B, float4 a : A) : SV_Position { return a + b; }
//+ OpDecorate %in_var_A Location 0
//// a pixel shader: -T ps_6_1
float4 main(centroid float2 uv : UV, bool flag : FLAG, out float depth : SV_DepthLessEqual, out uint mask : SV_Coverage) : SV_Target2 {
    if (flag) discard;
    depth = 0.5; mask = 3;
    return EvaluateAttributeSnapped(uv.yx, int2(1, -1)).xyxy;
}
//+ OpDecorate %out_var_SV_Target2 Location 2
//+ OpDecorate %in_var_FLAG Flat
//+ DepthLess
//+ OpKill
//+ InterpolateAtOffset
//// an ordered view: -T ps_6_0
RasterizerOrderedTexture2D<float> target;
void main(float4 at : SV_Position) { if (at.z < 0) return; target[at.xy] += 1; }
//+ PixelInterlockOrderedEXT
//+ OpEndInvocationInterlockEXT
//// a hull shader: -T hs_6_0
struct Point { float4 position : POSITION; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float4 centre : CENTRE; };
Patch patch(OutputPatch<Point, 3> points) { Patch p = {1, 2, 3, 4, points[2].position}; return p; }
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)] [patchconstantfunc("patch")]
Point main(InputPatch<Point, 3> points, uint id : SV_OutputControlPointID) { return points[id]; }
//+ OpDecorate %out_var_CENTRE Patch
//+ OpDecorate %out_var_CENTRE Location 0
//+ OpControlBarrier
//// a geometry shader with two streams: -T gs_6_0
struct Vertex { float4 position : POSITION; };
void send(inout PointStream<Vertex> stream, Vertex v) { stream.Append(v); stream.RestartStrip(); }
[maxvertexcount(4)] void main(line Vertex ends[2], inout PointStream<Vertex> a, inout PointStream<Vertex> b) { for (int i = 0; i < 2; i++) send(b, ends[i]); send(a, ends[0]); }
//+ OpEmitStreamVertex %uint_1
//// a mesh shader: -T ms_6_5 -fspv-target-env=vulkan1.2 -fvk-invert-y
struct Payload { uint count; };
struct Vertex { float4 position : SV_Position; };
struct Primitive { bool culled : SV_CullPrimitive; uint layer : SV_RenderTargetArrayIndex; };
[outputtopology("triangle")] [numthreads(3, 1, 1)]
void main(uint id : SV_GroupIndex, in payload Payload payload, out vertices Vertex v[3], out indices uint3 t[1], out primitives Primitive p[1]) {
    SetMeshOutputCounts(payload.count, 1);
    v[id].position.xy = id; t[0] = uint3(0, 1, 2); p[0].culled = false;
}
//+ OpFNegate
//+ PrimitiveTriangleIndicesEXT
//// an amplification shader: -T as_6_5 -fspv-target-env=vulkan1.2
struct Payload { uint count; };
groupshared Payload payload;
MAIN { payload.count = 3; DispatchMesh(1, 1, 1, payload); }
//+ OpEmitMeshTasksEXT %uint_1 %uint_1 %uint_1 %payload
//// ray stages in one library: -T lib_6_3 -fspv-target-env=vulkan1.2
struct Payload { float3 colour; };
RaytracingAccelerationStructure scene;
RWTexture2D<float4> image;
void skip(inout Payload p) { p.colour = 1; IgnoreHit(); }
[shader("raygeneration")] void generate() { RayDesc ray = (RayDesc)1; Payload p = {0, 0, 0}; TraceRay(scene, 0, 255, 0, 1, 0, ray, p); image[DispatchRaysIndex().xy] = p.colour.xyzz; }
[shader("anyhit")] void any_hit(inout Payload p, BuiltInTriangleIntersectionAttributes hit) { if (hit.barycentrics.x > 0.5) skip(p); }
[shader("miss")] void miss(inout Payload p) { p.colour = WorldRayDirection(); }
//+ OpEntryPoint AnyHitKHR %any_hit "any_hit"
//+ OpIgnoreIntersectionKHR
//// lines: -Zi -fspv-target-env=vulkan1.1
RWStructuredBuffer<float> b;
MAIN { b[id] += 1; }
//+ OpLine
//+ OpModuleProcessed
//// source stepping: -fspv-debug=vulkan-with-source -fspv-target-env=vulkan1.1
struct S { float2x2 m; int a[2]; };
RWStructuredBuffer<S> b;
float square(float x) { float y = x * x; return y; }
MAIN { S s = b[0]; float all[4] = (float[4])s.m; for (uint i = 0; i < id; i++) all[i] = square(all[i]); s.m[0] = all[id]; b[1] = s; }
//+ DebugInlinedAt
//+ DebugValue
//+ DebugDeclare
//+ DebugLine
//+ OpString "square"
//// faults of a signature: -T ps_6_0
float4 main(
    float a, //~ V1202
    float b : UV0,
    float c : uv, //~ V1202
    float d : SV_Positon, //~ V1202
    uint e : SV_VertexID, //~ V1202
    centroid int f : F //~ V1202
) : SV_Target { return 0; }
//// faults of a stage: -T vs_6_0
Texture2D texture;
SamplerState how;
float4 main() : SV_Position {
    GroupMemoryBarrierWithGroupSync(); //~ V1204
    return texture.Sample(how, 0); //~ V1204
}
//// a payload is read in place: -T ms_6_5 -fspv-target-env=vulkan1.2
struct Payload { float4 places[64]; };
struct Vertex { float4 position : SV_Position; };
[numthreads(64, 1, 1)] [outputtopology("line")]
void main(uint id : SV_GroupIndex, in payload Payload from, out vertices Vertex points[64], out indices uint2 lines[1]) {
    SetMeshOutputCounts(64, 0);
    points[id].position = from.places[id];
}
//- _ptr_Function
//// a debugger adds no arithmetic: -T ps_6_2 -enable-16bit-types -fspv-debug=rich -fspv-target-env=vulkan1.1
float4 main(half4 tint : TINT) : SV_Target { half4 kept = tint; return kept; }
//- OpCapability Float16
//// a point's size takes no location in a pixel shader: -T ps_6_0
struct In { [[vk::builtin("PointSize")]] float size : PSIZE; min16float a : A; };
float4 main(In input) : SV_Target { return input.a; }
//+ OpDecorate %in_var_A Location 0
//+ OpDecorate %in_var_A RelaxedPrecision
//// every stage packs alike: -T ds_6_0 -pack-optimized
struct Out { float x : X; noperspective float c : C; int k : K; }; //~ V1307
[domain("tri")] Out main(float3 at : SV_DomainLocation, float second : SV_TessFactor1) { Out o = { at.x, second, 1 }; return o; }
//+ OpDecorate %out_var_C Location 1
//+ %uint_1
//// a parameter's decoration is its variable's: -T ps_6_0
float4 main([[vk::ext_decorate(30, 5)]] float4 a : A) : SV_Target { return a; }
//+ OpDecorate %in_var_A Location 5
//// an unused derivative is no error: -T vs_6_0
float4 main(float4 a : A) : SV_Position { float4 unused = ddx(a); return a; }
//// a used one is: -T vs_6_0
groupshared float shared_value;
float4 main(float4 a : A) : SV_Position { return ddx(a) //~ V1204
    + shared_value; } //~ V1204
//// one payload: -T as_6_5 -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model
struct Payload { uint x; };
groupshared Payload first, second;
MAIN { first.x = 1; second.x = 2; if (id > 0) DispatchMesh(1, 1, 1, first); else DispatchMesh(2, 1, 1, second); }
//// a mesh's outputs are only written: -T ms_6_5 -fspv-target-env=vulkan1.2
struct Vertex { float4 position : SV_Position; };
[numthreads(1, 1, 1)] [outputtopology("line")]
void main(out vertices Vertex points[2], out indices uint2 lines[1]) { SetMeshOutputCounts(2, 1); points[0].position.y *= -1; } //~ V1118
//// system values that exclude each other: -T ps_6_1
void main(float3 a : SV_Barycentrics0,
    float3 b : SV_Barycentrics1, //~ V1202
    float inner : SV_InnerCoverage, //~ V1202
    out float depth : SV_Depth,
    out float near : SV_DepthLessEqual) {} //~ V1202
//// an inline instruction may end its block: -T ps_6_0
[[vk::ext_instruction(252)]] void kill();
float4 main(float a : A) : SV_Target { if (a > 0) kill(); return a; }
//+ OpKill
