// The least of Vulkan that an offscreen renderer needs: a queue, memory, and an owner for its objects.
#pragma once

#include <vulkan/vulkan.h>

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

// Throws unless the result is VK_SUCCESS.
void check(VkResult result, const char* action);

// Runs what it was given when it is destroyed, the last first.
class Cleanup {
public:
    Cleanup() = default;
    Cleanup(const Cleanup&) = delete;
    Cleanup& operator=(const Cleanup&) = delete;
    ~Cleanup() {
        for (; !steps_.empty(); steps_.pop_back()) steps_.back()();
    }

    void add(std::function<void()> step) { steps_.push_back(std::move(step)); }

private:
    std::vector<std::function<void()>> steps_;
};

struct MappedBuffer {
    VkBuffer handle = VK_NULL_HANDLE;
    std::span<std::byte> bytes;
};

class Device {
public:
    // Takes the first device that has Vulkan 1.3 and can draw.
    Device();

    [[nodiscard]] VkDevice handle() const { return device_; }

    // For any pair like vkCreateImage and vkDestroyImage. The object lasts as long as `owner`.
    template <class Info, class Object>
    Object create(Cleanup& owner, VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Object*),
                  void (*destroy)(VkDevice, Object, const VkAllocationCallbacks*), const Info& info) const {
        Object object = VK_NULL_HANDLE;
        check(make(device_, &info, nullptr, &object), "create an object");
        owner.add([device = device_, destroy, object] { destroy(device, object, nullptr); });
        return object;
    }

    VkDeviceMemory allocate(Cleanup& owner, const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties) const;
    MappedBuffer create_buffer(Cleanup& owner, std::size_t size, VkBufferUsageFlags usage) const;

    // Submits the commands that `record` writes, and waits for them.
    void run(const std::function<void(VkCommandBuffer)>& record) const;

private:
    void choose_physical_device(VkInstance instance);

    Cleanup cleanup_;
    VkPhysicalDevice physical_device_ = VK_NULL_HANDLE;
    uint32_t queue_family_ = 0;
    VkDevice device_ = VK_NULL_HANDLE;
    VkQueue queue_ = VK_NULL_HANDLE;
};
