[[vk::binding(0, 0)]] RWStructuredBuffer<uint> values;
