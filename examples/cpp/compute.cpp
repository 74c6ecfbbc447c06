#include "compute.h"

#include <cstring>
#include <stdexcept>
#include <string>

void check(VkResult result) {
    if (result != VK_SUCCESS) throw std::runtime_error("Vulkan has failed with " + std::to_string(result));
}

namespace {

struct Buffer {
    VkBuffer handle = VK_NULL_HANDLE;
    VkDeviceMemory memory = VK_NULL_HANDLE;
    void* mapped = nullptr;
};

uint32_t host_memory(VkPhysicalDevice physical, uint32_t allowed) {
    constexpr VkMemoryPropertyFlags wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    VkPhysicalDeviceMemoryProperties all{};
    vkGetPhysicalDeviceMemoryProperties(physical, &all);
    for (uint32_t index = 0; index < all.memoryTypeCount; ++index) {
        if ((allowed >> index & 1) != 0 && (all.memoryTypes[index].propertyFlags & wanted) == wanted) return index;
    }
    throw std::runtime_error("there is no memory that the host can read");
}

Buffer make_buffer(VkPhysicalDevice physical, VkDevice device, std::span<const uint32_t> values) {
    Buffer buffer;
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                  .size = values.size_bytes(),
                                  .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    check(vkCreateBuffer(device, &info, nullptr, &buffer.handle));
    VkMemoryRequirements needs{};
    vkGetBufferMemoryRequirements(device, buffer.handle, &needs);
    const VkMemoryAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                          .allocationSize = needs.size,
                                          .memoryTypeIndex = host_memory(physical, needs.memoryTypeBits)};
    check(vkAllocateMemory(device, &allocation, nullptr, &buffer.memory));
    check(vkBindBufferMemory(device, buffer.handle, buffer.memory, 0));
    check(vkMapMemory(device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &buffer.mapped));
    std::memcpy(buffer.mapped, values.data(), values.size_bytes());
    return buffer;
}

VkPipeline make_pipeline(VkDevice device, const Dispatch& dispatch, VkPipelineLayout layout) {
    const VkShaderModuleCreateInfo code{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                        .codeSize = dispatch.code.size_bytes(),
                                        .pCode = dispatch.code.data()};
    VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                     .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                               .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                               .pName = dispatch.entry_point},
                                     .layout = layout};
    check(vkCreateShaderModule(device, &code, nullptr, &info.stage.module));
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    vkDestroyShaderModule(device, info.stage.module, nullptr);
    return pipeline;
}

void submit(VkDevice device, const Dispatch& dispatch, VkPipelineLayout layout, VkDescriptorSet set) {
    const VkCommandPoolCreateInfo pool_info{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    VkCommandBufferAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandBufferCount = 1};
    check(vkCreateCommandPool(device, &pool_info, nullptr, &allocation.commandPool));
    VkCommandBuffer commands = VK_NULL_HANDLE;
    check(vkAllocateCommandBuffers(device, &allocation, &commands));
    VkPipeline pipeline = make_pipeline(device, dispatch, layout);

    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vkBeginCommandBuffer(commands, &begin));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, nullptr);
    const VkPushConstantRange& range = dispatch.push_range;
    vkCmdPushConstants(commands, layout, range.stageFlags, range.offset, range.size, dispatch.push_constants);
    vkCmdDispatch(commands, 1, 1, 1);
    const VkMemoryBarrier written{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                  .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                                  .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &written, 0,
                         nullptr, 0, nullptr);
    check(vkEndCommandBuffer(commands));

    VkQueue queue = VK_NULL_HANDLE;
    vkGetDeviceQueue(device, 0, 0, &queue);
    const VkSubmitInfo work{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    check(vkQueueSubmit(queue, 1, &work, VK_NULL_HANDLE));
    check(vkQueueWaitIdle(queue));
    vkDestroyCommandPool(device, allocation.commandPool, nullptr);
    vkDestroyPipeline(device, pipeline, nullptr);
}

}  // namespace

std::vector<uint32_t> run(VkPhysicalDevice physical, VkDevice device, const Dispatch& dispatch,
                          std::vector<uint32_t> values) {
    const auto count = static_cast<uint32_t>(dispatch.bindings.size());
    const VkDescriptorSetLayoutCreateInfo set_info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                   .bindingCount = count,
                                                   .pBindings = dispatch.bindings.data()};
    VkDescriptorSetLayout set_layout = VK_NULL_HANDLE;
    check(vkCreateDescriptorSetLayout(device, &set_info, nullptr, &set_layout));
    const VkPipelineLayoutCreateInfo layout_info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                                 .setLayoutCount = 1,
                                                 .pSetLayouts = &set_layout,
                                                 .pushConstantRangeCount = 1,
                                                 .pPushConstantRanges = &dispatch.push_range};
    VkPipelineLayout layout = VK_NULL_HANDLE;
    check(vkCreatePipelineLayout(device, &layout_info, nullptr, &layout));

    const VkDescriptorPoolSize size{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, count};
    const VkDescriptorPoolCreateInfo pool_info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1, .poolSizeCount = 1, .pPoolSizes = &size};
    VkDescriptorSetAllocateInfo allocation{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, .descriptorSetCount = 1, .pSetLayouts = &set_layout};
    check(vkCreateDescriptorPool(device, &pool_info, nullptr, &allocation.descriptorPool));
    VkDescriptorSet set = VK_NULL_HANDLE;
    check(vkAllocateDescriptorSets(device, &allocation, &set));
    std::vector<Buffer> buffers;
    for (const VkDescriptorSetLayoutBinding& binding : dispatch.bindings) {
        buffers.push_back(make_buffer(physical, device, values));
        const VkDescriptorBufferInfo whole{buffers.back().handle, 0, VK_WHOLE_SIZE};
        const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         .dstSet = set,
                                         .dstBinding = binding.binding,
                                         .descriptorCount = 1,
                                         .descriptorType = binding.descriptorType,
                                         .pBufferInfo = &whole};
        vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
    }

    submit(device, dispatch, layout, set);
    std::memcpy(values.data(), buffers.at(0).mapped, values.size() * sizeof(uint32_t));

    vkDestroyDescriptorPool(device, allocation.descriptorPool, nullptr);
    for (const Buffer& buffer : buffers) {
        vkDestroyBuffer(device, buffer.handle, nullptr);
        vkFreeMemory(device, buffer.memory, nullptr);
    }
    vkDestroyPipelineLayout(device, layout, nullptr);
    vkDestroyDescriptorSetLayout(device, set_layout, nullptr);
    return values;
}
