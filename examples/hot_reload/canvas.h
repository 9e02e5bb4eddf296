// An image to draw on, and its way into a PNG file.
#pragma once

#include <string>

#include "device.h"

class Canvas {
public:
    static constexpr VkFormat format = VK_FORMAT_R8G8B8A8_SRGB;
    static constexpr VkExtent2D size{720, 300};

    explicit Canvas(const Device& device);

    // Clears the image, and runs what `draw` records on it.
    void render(const std::function<void(VkCommandBuffer)>& draw) const;
    void write_png(const std::string& path) const;

private:
    void begin_drawing(VkCommandBuffer commands) const;
    void read_back(VkCommandBuffer commands) const;

    const Device& device_;
    Cleanup cleanup_;
    VkImage image_ = VK_NULL_HANDLE;
    VkImageView view_ = VK_NULL_HANDLE;
    MappedBuffer pixels_;
};
