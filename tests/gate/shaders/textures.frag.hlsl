// vulkan1.0
TextureCubeArray cubes;
Texture1D row;
Texture2D many[8];
Buffer<float4> texels;
SamplerState linear_sampler;

float4 main(float4 at : TEXCOORD, uint which : SV_SampleIndex) : SV_Target {
    float4 picked = many[which].Sample(linear_sampler, at.xy);
    return picked + cubes.Sample(linear_sampler, at) + row.Sample(linear_sampler, at.x) + texels[0] + ddx_fine(at);
}
