// Multiplies values by a fraction of 2^32.
struct Fraction { uint numerator; };
[[vk::push_constant]] Fraction fraction;
RWStructuredBuffer<uint> values : register(u0);
RWStructuredBuffer<uint> remainders : register(u1);

// The upper half of a product, from 16-bit pieces.
uint scale(uint x, uint index) {
    uint2 a = uint2(x & 0xffff, x >> 16), b = uint2(fraction.numerator & 0xffff, fraction.numerator >> 16);
    uint middle = a.y * b.x + (a.x * b.x >> 16);
    return a.y * b.y + (middle >> 16) + (a.x * b.y + (middle & 0xffff) >> 16);
}

// Where shaderInt64 is enabled. It has a binding that the base lacks.
[[fnvar::variant(scale)]]
uint scale_wide(uint x, uint index) {
    uint64_t product = uint64_t(x) * fraction.numerator;
    remainders[index] = uint(product);
    return uint(product >> 32);
}

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) { values[index] = scale(values[index], index); }
