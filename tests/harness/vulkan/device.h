// The one Vulkan device of the process, and the objects and commands of one launch on it.
#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>
#include <set>
#include <string>

#include "harness/modules/module.h"

namespace mspglsl::tests::vulkan {

/// Throws unless `result` is VK_SUCCESS.
void check(VkResult result);

template <typename Container>
std::uint32_t count_of(const Container& container) {
    return static_cast<std::uint32_t>(std::size(container));
}

/// The loader exports only the functions of core Vulkan.
#define VULKAN_EXTENSION(function) \
    reinterpret_cast<PFN_##function>(vkGetDeviceProcAddr(Device::get().handle(), #function))

class Device {
public:
    /// Throws if there is no driver.
    static const Device& get();

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] VkPhysicalDevice physical() const { return physical_; }
    [[nodiscard]] VkDevice handle() const { return handle_; }
    [[nodiscard]] std::uint32_t queue_family() const { return queue_family_; }
    [[nodiscard]] bool has_extension(const std::string& name) const { return extensions_.contains(name); }

    /// Throws Unsupported if the module has a capability that the driver lacks.
    void require_support(const Module& module) const;

private:
    Device();
    void choose_physical_device();
    void create_logical_device();

    VkInstance instance_ = VK_NULL_HANDLE;
    VkPhysicalDevice physical_ = VK_NULL_HANDLE;
    VkDevice handle_ = VK_NULL_HANDLE;
    std::uint32_t queue_family_ = 0;
    std::set<std::string> extensions_;
};

/// Visible to the host and to shaders, and good for every use.
struct Buffer {
    VkBuffer handle = VK_NULL_HANDLE;
    VkDeviceAddress address = 0;
    std::uint32_t* words = nullptr;
    std::size_t word_count = 0;

    [[nodiscard]] Words read() const { return {words, words + word_count}; }
};

/// Owns what it creates, and records into one command buffer.
class Launch {
public:
    Launch();
    ~Launch();
    Launch(const Launch&) = delete;
    Launch& operator=(const Launch&) = delete;

    [[nodiscard]] VkDevice device() const { return device_; }
    [[nodiscard]] VkCommandBuffer commands() const { return commands_; }

    template <typename Handle>
    Handle own(Handle handle, void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*)) {
        cleanups_.emplace_back([this, handle, destroy] { destroy(device_, handle, nullptr); });
        return handle;
    }

    template <typename Info, typename Handle>
    Handle create(VkResult (*function)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                  void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*),
                  const std::type_identity_t<Info>& info) {
        Handle handle{};
        check(function(device_, &info, nullptr, &handle));
        return own(handle, destroy);
    }

    VkDeviceMemory allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags properties);
    Buffer create_buffer(const Words& contents);

    /// Later commands, and the host, see everything that earlier commands wrote.
    void barrier();
    void submit_and_wait();

private:
    VkDevice device_;
    VkCommandBuffer commands_ = VK_NULL_HANDLE;
    std::vector<std::function<void()>> cleanups_;
};

}  // namespace mspglsl::tests::vulkan
