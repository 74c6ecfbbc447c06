// Loads one multi-target module, and runs it on two devices: one with shaderInt64 enabled, and one without.
#include <varispv.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <stdexcept>

#include "compute.h"

namespace {

constexpr uint32_t api_version = VK_API_VERSION_1_1;

using Result = std::unique_ptr<VarispvResult, decltype(&varispv_result_free)>;
using Device = std::unique_ptr<VarispvDevice, decltype(&varispv_device_free)>;

// Owns a result, or throws its diagnostics.
Result checked(VarispvResult* given) {
    Result result(given, varispv_result_free);
    if (!varispv_result_ok(given)) throw std::runtime_error(varispv_result_messages(given, VARISPV_FORMAT_HUMAN));
    return result;
}

std::vector<uint32_t> read_module(const char* path) {
    std::vector<uint32_t> words(std::filesystem::file_size(path) / sizeof(uint32_t));
    const auto size = static_cast<std::streamsize>(words.size() * sizeof(uint32_t));
    std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(words.data()), size);
    return words;
}

// One layout serves every variant, so it is made once, of the module as it is shipped.
Dispatch lay_out(const VarispvReflection& found) {
    if (found.entry_point_count == 0 || found.layout_push_constants == nullptr) {
        throw std::runtime_error("this example runs a shader that has push constants");
    }
    const VarispvPushConstantRange& range = *found.layout_push_constants;
    Dispatch dispatch{.entry_point = found.entry_points[0].name, .push_range = {range.stages, range.offset, range.size}};
    for (const VarispvLayoutBinding& each : std::span(found.layout_bindings, found.layout_binding_count)) {
        const auto type = static_cast<VkDescriptorType>(each.descriptor_type);
        dispatch.bindings.push_back({each.binding, type, each.count, each.stages, nullptr});
    }
    return dispatch;
}

void print_choices(const char* name, std::span<const uint32_t> module, const VarispvDevice* device) {
    const Result result = checked(varispv_inspect(name, module.data(), module.size(), device));
    const VarispvInspection& found = *varispv_result_inspection(result.get());
    for (const VarispvSlot& slot : std::span(found.slots, found.slot_count)) {
        for (const VarispvVariant& variant : std::span(slot.variants, slot.variant_count)) {
            if (variant.is_chosen) std::cout << variant.name << ':';
        }
    }
}

void run_with(VkInstance instance, VkPhysicalDevice physical, VkBool32 has_int64, const char* name,
              std::span<const uint32_t> module, Dispatch dispatch) {
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
    const VkPhysicalDeviceFeatures features{.shaderInt64 = has_int64};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .pEnabledFeatures = &features};

    VarispvResult* error = nullptr;
    const Device enabled(varispv_device_from_vulkan(vkGetInstanceProcAddr, instance, api_version, physical, &info, &error),
                         varispv_device_free);
    if (error != nullptr) checked(error);
    const Result plain = checked(varispv_specialize(name, module.data(), module.size(), enabled.get()));
    size_t count = 0;
    const uint32_t* words = varispv_result_words(plain.get(), &count);

    const uint32_t three_quarters = 0xc0000000;
    dispatch.code = {words, count};
    dispatch.push_constants = &three_quarters;
    VkDevice device = VK_NULL_HANDLE;
    check(vkCreateDevice(physical, &info, nullptr, &device));
    print_choices(name, module, enabled.get());
    for (const uint32_t value : run(physical, device, dispatch, {4, 100, 1000000, 4000000000})) std::cout << ' ' << value;
    std::cout << '\n';
    vkDestroyDevice(device, nullptr);
}

void run_both(const char* name) {
    const std::vector<uint32_t> module = read_module(name);
    const Result reflected = checked(varispv_reflect(name, module.data(), module.size()));
    const Dispatch dispatch = lay_out(*varispv_result_reflection(reflected.get()));

    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = api_version};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    VkInstance instance = VK_NULL_HANDLE;
    check(vkCreateInstance(&info, nullptr, &instance));
    uint32_t count = 1;
    VkPhysicalDevice physical = VK_NULL_HANDLE;
    if (vkEnumeratePhysicalDevices(instance, &count, &physical) < 0 || count == 0) {
        throw std::runtime_error("there is no Vulkan device");
    }
    for (const VkBool32 has_int64 : {VK_TRUE, VK_FALSE}) run_with(instance, physical, has_int64, name, module, dispatch);
    vkDestroyInstance(instance, nullptr);
}

}  // namespace

int main(int count, char** arguments) {
    try {
        if (count != 2) throw std::runtime_error("usage: scale FILE");
        run_both(arguments[1]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
