// vulkan1.0
float4 main(float4 at : POSITION, out float clipped : SV_ClipDistance) : SV_Position {
    clipped = at.w;
    return at;
}
