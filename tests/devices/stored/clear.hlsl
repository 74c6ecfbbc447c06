// Sets each word of a buffer to zero.
[[vk::binding(0, 0)]] RWByteAddressBuffer bytes;

[numthreads(64, 1, 1)]
void main(uint index : SV_DispatchThreadID) {
    bytes.Store(4 * index, 0);
}
