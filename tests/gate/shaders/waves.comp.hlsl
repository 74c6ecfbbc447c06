// vulkan1.1
RWStructuredBuffer<float> data;
RWTexture2D<float2> image;

float total(float x) {
    return WaveActiveSum(x);
}

[numthreads(64, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
    float sum = total(data[id.x]);
    image[id.xy] = WaveReadLaneFirst(sum) + (float)((double)sum * 2);
}
