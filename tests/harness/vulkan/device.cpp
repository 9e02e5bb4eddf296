#include "harness/vulkan/device.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>

#include "harness/base/report.h"
#include "harness/base/text.h"
#include "harness/base/tools.h"

namespace mspglsl::tests::vulkan {
namespace {

// Numbers stand where Debian's headers have no name yet.
struct Extension {
    const char* name;
    /// The type of the structure that holds its features, or 0 if it has none or they are in core Vulkan.
    std::uint32_t features;
    /// The SPIR-V capabilities that need it.
    Words capabilities;
};

std::vector<Extension> optional_extensions() {
    return {
        {"VK_EXT_descriptor_indexing", 0, {spv::CapabilityShaderNonUniform, spv::CapabilityRuntimeDescriptorArray}},
        {"VK_KHR_deferred_host_operations", 0, {}},
        {"VK_KHR_acceleration_structure", VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR, {}},
        {"VK_KHR_ray_query", VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR, {spv::CapabilityRayQueryKHR}},
        {"VK_KHR_ray_tracing_pipeline",
         VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR,
         {spv::CapabilityRayTracingKHR}},
        {"VK_KHR_ray_tracing_maintenance1",
         VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_MAINTENANCE_1_FEATURES_KHR,
         {spv::CapabilityRayCullMaskKHR}},
        {"VK_EXT_mesh_shader",
         VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT,
         {spv::CapabilityMeshShadingEXT}},
        {"VK_EXT_shader_atomic_float",
         VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
         {spv::CapabilityAtomicFloat32AddEXT}},
        {"VK_EXT_shader_atomic_float2",
         VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT,
         {spv::CapabilityAtomicFloat32MinMaxEXT}},
        {"VK_KHR_shader_clock",
         VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CLOCK_FEATURES_KHR,
         {spv::CapabilityShaderClockKHR}},
        {"VK_KHR_workgroup_memory_explicit_layout",
         VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
         {spv::CapabilityWorkgroupMemoryExplicitLayoutKHR}},
        {"VK_EXT_shader_subgroup_ballot", 0, {spv::CapabilitySubgroupBallotKHR}},
        {"VK_EXT_shader_subgroup_vote", 0, {spv::CapabilitySubgroupVoteKHR}},
        {"VK_KHR_shader_subgroup_rotate", 1000416000, {spv::CapabilityGroupNonUniformRotateKHR}},
        {"VK_KHR_shader_expect_assume", 1000544000, {spv::CapabilityExpectAssumeKHR}},
        {"VK_KHR_shader_maximal_reconvergence", 1000434000, {}},
        {"VK_KHR_shader_quad_control", 1000235000, {5087}},
        {"VK_KHR_ray_tracing_position_fetch", 1000481000, {5336, 5391}},
        {"VK_KHR_cooperative_matrix", 1000506000, {6022}},
        {"VK_NV_cooperative_matrix2", 1000593000, {5430, 5431, 5432}},
    };
}

// Every structure of features has this shape, with fewer flags.
struct Features {
    std::uint32_t type = 0;
    void* next = nullptr;
    VkBool32 flags[64] = {};
};

template <typename Item, typename Function, typename... Arguments>
std::vector<Item> enumerate(Function function, Arguments... arguments) {
    std::uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    function(arguments..., &count, items.data());
    return items;
}

bool has_clustered_operations(VkPhysicalDevice device) {
    VkPhysicalDeviceSubgroupProperties subgroup{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
    VkPhysicalDeviceProperties2 properties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &subgroup};
    vkGetPhysicalDeviceProperties2(device, &properties);
    return (subgroup.supportedOperations & VK_SUBGROUP_FEATURE_CLUSTERED_BIT) != 0;
}

}  // namespace

void check(VkResult result) {
    if (result != VK_SUCCESS) throw std::runtime_error("Vulkan error " + std::to_string(result));
}

// Never destroyed: drivers do not all survive being shut down while the process exits.
const Device& Device::get() {
    static const Device* const device = new Device;
    return *device;
}

Device::Device() {
    choose_physical_device();
    create_logical_device();
}

void Device::choose_physical_device() {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    const std::string wanted = chosen_gpu() != nullptr ? chosen_gpu() : "llvmpipe";
    if (vkCreateInstance(&info, nullptr, &instance_) == VK_SUCCESS) {
        for (VkPhysicalDevice candidate : enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance_)) {
            VkPhysicalDeviceProperties properties;
            vkGetPhysicalDeviceProperties(candidate, &properties);
            if (contains(properties.deviceName, wanted) && properties.apiVersion >= VK_API_VERSION_1_3) {
                physical_ = candidate;
                return;
            }
        }
    }
    throw std::runtime_error("no Vulkan 1.3 device is named '" + wanted + "'; lavapipe is in mesa-vulkan-drivers");
}

// Turns on every feature that the device has.
void Device::create_logical_device() {
    for (const auto& extension :
         enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, physical_, nullptr)) {
        extensions_.insert(extension.extensionName);
    }
    VkPhysicalDeviceFeatures2 features{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    std::deque<Features> chain;
    const auto link = [&](std::uint32_t type) { features.pNext = &chain.emplace_back(Features{type, features.pNext}); };
    link(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
    link(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
    link(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
    std::vector<const char*> names;
    for (const Extension& extension : optional_extensions()) {
        if (!has_extension(extension.name)) continue;
        names.push_back(extension.name);
        if (extension.features != 0) link(extension.features);
    }
    vkGetPhysicalDeviceFeatures2(physical_, &features);

    const auto families = enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, physical_);
    while ((families.at(queue_family_).queueFlags & VK_QUEUE_GRAPHICS_BIT) == 0) ++queue_family_;
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queue_family_,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &features,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = count_of(names),
                                  .ppEnabledExtensionNames = names.data()};
    check(vkCreateDevice(physical_, &info, nullptr, &handle_));
}

void Device::require_support(const Module& module) const {
    for (const Extension& extension : optional_extensions()) {
        for (const std::uint32_t capability : extension.capabilities) {
            if (module.has_capability(capability) && !has_extension(extension.name)) {
                throw Unsupported(std::string("the driver lacks ") + extension.name);
            }
        }
    }
    if (module.has_capability(spv::CapabilityGroupNonUniformClustered) && !has_clustered_operations(physical_)) {
        throw Unsupported("the driver lacks clustered subgroup operations");
    }
}

Launch::Launch() : device_(Device::get().handle()) {
    VkCommandPool pool =
        create(vkCreateCommandPool, vkDestroyCommandPool,
               {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = Device::get().queue_family()});
    const VkCommandBufferAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(device_, &info, &commands_));
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vkBeginCommandBuffer(commands_, &begin));
}

Launch::~Launch() {
    std::for_each(cleanups_.rbegin(), cleanups_.rend(), [](const auto& cleanup) { cleanup(); });
}

VkDeviceMemory Launch::allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags properties) {
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(Device::get().physical(), &memory);
    const VkMemoryAllocateFlagsInfo flags{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                          .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
        const bool allowed = ((requirements.memoryTypeBits >> type) & 1U) != 0;
        if (allowed && (memory.memoryTypes[type].propertyFlags & properties) == properties) {
            return create(vkAllocateMemory, vkFreeMemory,
                          {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &flags, requirements.size, type});
        }
    }
    throw std::runtime_error("the device has no suitable memory");
}

Buffer Launch::create_buffer(const Words& contents) {
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                               VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
                               VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                               VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
    if (Device::get().has_extension("VK_KHR_ray_tracing_pipeline")) {
        usage |= VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR |
                 VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR | VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR;
    }
    Buffer buffer;
    buffer.word_count = contents.size();
    buffer.handle =
        create(vkCreateBuffer, vkDestroyBuffer,
               {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = contents.size() * 4, .usage = usage});

    VkMemoryRequirements requirements;
    vkGetBufferMemoryRequirements(device_, buffer.handle, &requirements);
    VkDeviceMemory memory =
        allocate(requirements, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    check(vkBindBufferMemory(device_, buffer.handle, memory, 0));
    check(vkMapMemory(device_, memory, 0, VK_WHOLE_SIZE, 0, reinterpret_cast<void**>(&buffer.words)));
    std::copy(contents.begin(), contents.end(), buffer.words);

    const VkBufferDeviceAddressInfo address{VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr, buffer.handle};
    buffer.address = vkGetBufferDeviceAddress(device_, &address);
    return buffer;
}

void Launch::barrier() {
    const VkMemoryBarrier everything{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                                     VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &everything, 0, nullptr,
                         0, nullptr);
}

void Launch::submit_and_wait() {
    barrier();
    check(vkEndCommandBuffer(commands_));
    VkQueue queue = VK_NULL_HANDLE;
    vkGetDeviceQueue(device_, Device::get().queue_family(), 0, &queue);
    const VkSubmitInfo info{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
    VkFence done = create(vkCreateFence, vkDestroyFence, {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO});
    check(vkQueueSubmit(queue, 1, &info, done));

    // Nothing stops a shader that a miscompile has sent into an endless loop, so the process has to end.
    constexpr std::uint64_t patience_in_nanoseconds = 120'000'000'000;
    const VkResult result = vkWaitForFences(device_, 1, &done, VK_TRUE, patience_in_nanoseconds);
    if (result == VK_TIMEOUT) {
        std::fputs("a shader is still running after two minutes\n", stderr);
        std::abort();
    }
    check(result);
}

}  // namespace mspglsl::tests::vulkan
