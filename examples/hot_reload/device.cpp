#include "device.h"

#include <stdexcept>
#include <string>

void check(VkResult result, const char* action) {
    if (result != VK_SUCCESS)
        throw std::runtime_error(std::string("Vulkan cannot ") + action + ": VkResult " + std::to_string(result));
}

Device::Device() {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo instance_info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                             .pApplicationInfo = &application};
    VkInstance instance = VK_NULL_HANDLE;
    check(vkCreateInstance(&instance_info, nullptr, &instance), "find a driver");
    cleanup_.add([instance] { vkDestroyInstance(instance, nullptr); });
    choose_physical_device(instance);

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queue_family_,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkPhysicalDeviceVulkan13Features features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                    .shaderTerminateInvocation = VK_TRUE,
                                                    .dynamicRendering = VK_TRUE};
    const VkDeviceCreateInfo device_info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                         .pNext = &features,
                                         .queueCreateInfoCount = 1,
                                         .pQueueCreateInfos = &queue};
    check(vkCreateDevice(physical_device_, &device_info, nullptr, &device_), "open the device");
    cleanup_.add([device = device_] { vkDestroyDevice(device, nullptr); });
    vkGetDeviceQueue(device_, queue_family_, 0, &queue_);
}

void Device::choose_physical_device(VkInstance instance) {
    uint32_t count = 0;
    vkEnumeratePhysicalDevices(instance, &count, nullptr);
    std::vector<VkPhysicalDevice> candidates(count);
    vkEnumeratePhysicalDevices(instance, &count, candidates.data());
    for (VkPhysicalDevice candidate : candidates) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(candidate, &properties);
        if (properties.apiVersion < VK_API_VERSION_1_3) continue;
        vkGetPhysicalDeviceQueueFamilyProperties(candidate, &count, nullptr);
        std::vector<VkQueueFamilyProperties> families(count);
        vkGetPhysicalDeviceQueueFamilyProperties(candidate, &count, families.data());
        for (uint32_t family = 0; family < count; ++family) {
            if ((families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT) == 0) continue;
            physical_device_ = candidate;
            queue_family_ = family;
            return;
        }
    }
    throw std::runtime_error("no device can draw with Vulkan 1.3");
}

VkDeviceMemory Device::allocate(Cleanup& owner, const VkMemoryRequirements& needs,
                                VkMemoryPropertyFlags properties) const {
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(physical_device_, &memory);
    for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
        const bool is_allowed = (needs.memoryTypeBits >> type & 1) != 0;
        if (!is_allowed || (memory.memoryTypes[type].propertyFlags & properties) != properties) continue;
        return create(
            owner, vkAllocateMemory, vkFreeMemory,
            {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size, .memoryTypeIndex = type});
    }
    throw std::runtime_error("the device has no suitable memory");
}

MappedBuffer Device::create_buffer(Cleanup& owner, std::size_t size, VkBufferUsageFlags usage) const {
    VkBuffer buffer = create(owner, vkCreateBuffer, vkDestroyBuffer,
                             {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage});
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device_, buffer, &needs);
    VkDeviceMemory memory =
        allocate(owner, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    check(vkBindBufferMemory(device_, buffer, memory, 0), "bind memory");
    void* bytes = nullptr;
    check(vkMapMemory(device_, memory, 0, VK_WHOLE_SIZE, 0, &bytes), "map memory");
    return {buffer, {static_cast<std::byte*>(bytes), size}};
}

void Device::run(const std::function<void(VkCommandBuffer)>& record) const {
    Cleanup cleanup;
    VkCommandPool pool =
        create(cleanup, vkCreateCommandPool, vkDestroyCommandPool,
               {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = queue_family_});
    const VkCommandBufferAllocateInfo allocation{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
    VkCommandBuffer commands = VK_NULL_HANDLE;
    check(vkAllocateCommandBuffers(device_, &allocation, &commands), "allocate commands");
    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vkBeginCommandBuffer(commands, &begin), "begin commands");
    record(commands);
    check(vkEndCommandBuffer(commands), "end commands");
    const VkSubmitInfo submit{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    check(vkQueueSubmit(queue_, 1, &submit, VK_NULL_HANDLE), "submit commands");
    check(vkQueueWaitIdle(queue_), "finish commands");
}
