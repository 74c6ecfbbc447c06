// Ordinary Vulkan: nothing here knows of variants.
#pragma once

#include <vulkan/vulkan.h>

#include <cstdint>
#include <span>
#include <vector>

// Throws unless the result is a success.
void check(VkResult result);

struct Dispatch {
    std::span<const uint32_t> code;
    const char* entry_point;
    // Those of set 0, which are all storage buffers.
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    VkPushConstantRange push_range;
    const void* push_constants;
};

// Runs one workgroup on queue family 0. Each binding's buffer starts as `values`; the first one's is given back.
std::vector<uint32_t> run(VkPhysicalDevice physical, VkDevice device, const Dispatch& dispatch,
                          std::vector<uint32_t> values);
