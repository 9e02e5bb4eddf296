#include "harness/vulkan/ray_tracing.h"

#include <cstring>
#include <numeric>

namespace mspglsl::tests::vulkan {
namespace {

template <typename Item, std::size_t count>
VkDeviceOrHostAddressConstKHR upload(Launch& launch, const Item (&items)[count]) {
    Words words(sizeof items / 4);
    std::memcpy(words.data(), items, sizeof items);
    return {launch.create_buffer(words).address};
}

VkAccelerationStructureKHR build_structure(Launch& launch, VkGeometryTypeKHR type,
                                           const VkAccelerationStructureGeometryDataKHR& data, std::uint32_t count) {
    const VkAccelerationStructureGeometryKHR geometry{VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR, nullptr,
                                                      type, data, VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR};
    VkAccelerationStructureBuildGeometryInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
        .type = type == VK_GEOMETRY_TYPE_INSTANCES_KHR ? VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR
                                                       : VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
        .geometryCount = 1,
        .pGeometries = &geometry};
    VkAccelerationStructureBuildSizesInfoKHR sizes{VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
    const auto measure = VULKAN_EXTENSION(vkGetAccelerationStructureBuildSizesKHR);
    measure(launch.device(), VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &info, &count, &sizes);

    info.scratchData.deviceAddress = launch.create_buffer(Words(sizes.buildScratchSize / 4 + 1)).address;
    info.dstAccelerationStructure = launch.create(
        VULKAN_EXTENSION(vkCreateAccelerationStructureKHR), VULKAN_EXTENSION(vkDestroyAccelerationStructureKHR),
        {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
         .buffer = launch.create_buffer(Words(sizes.accelerationStructureSize / 4 + 1)).handle,
         .size = sizes.accelerationStructureSize,
         .type = info.type});
    const VkAccelerationStructureBuildRangeInfoKHR range{count};
    const VkAccelerationStructureBuildRangeInfoKHR* ranges = &range;
    VULKAN_EXTENSION(vkCmdBuildAccelerationStructuresKHR)(launch.commands(), 1, &info, &ranges);
    launch.barrier();
    return info.dstAccelerationStructure;
}

VkDeviceAddress address_of(VkAccelerationStructureKHR structure) {
    const VkAccelerationStructureDeviceAddressInfoKHR info{
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR, nullptr, structure};
    return VULKAN_EXTENSION(vkGetAccelerationStructureDeviceAddressKHR)(Device::get().handle(), &info);
}

VkDeviceAddress build_square(Launch& launch) {
    constexpr float vertices[][3] = {{-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}, {1, 1, 0}, {-1, 1, 0}, {1, -1, 0}};
    const VkAccelerationStructureGeometryTrianglesDataKHR triangles{
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
        .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
        .vertexData = upload(launch, vertices),
        .vertexStride = sizeof vertices[0],
        .maxVertex = count_of(vertices) - 1,
        .indexType = VK_INDEX_TYPE_NONE_KHR};
    return address_of(build_structure(launch, VK_GEOMETRY_TYPE_TRIANGLES_KHR, {.triangles = triangles}, 2));
}

VkDeviceAddress build_box(Launch& launch) {
    constexpr VkAabbPositionsKHR bounds[] = {{-1, -1, -1, 1, 1, 1}};
    const VkAccelerationStructureGeometryAabbsDataKHR boxes{
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR, nullptr, upload(launch, bounds),
        sizeof bounds};
    return address_of(build_structure(launch, VK_GEOMETRY_TYPE_AABBS_KHR, {.aabbs = boxes}, 1));
}

VkTransformMatrixKHR moved(float x, float z) { return {{{1, 0, 0, x}, {0, 1, 0, 0}, {0, 0, 1, z}}}; }

using Group = VkRayTracingShaderGroupCreateInfoKHR;

std::vector<Group> general_groups(const Stages& stages, VkShaderStageFlagBits stage) {
    std::vector<Group> groups;
    for (const std::uint32_t shader : stages.find(stage)) {
        groups.push_back({VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR, nullptr,
                          VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR, shader, VK_SHADER_UNUSED_KHR,
                          VK_SHADER_UNUSED_KHR, VK_SHADER_UNUSED_KHR});
    }
    return groups;
}

// One for the squares and one for the box, with the same hit shaders.
std::vector<Group> hit_groups(const Stages& stages) {
    const auto shader = [&](VkShaderStageFlagBits stage) {
        return stages.has(stage) ? stages.find(stage).front() : VK_SHADER_UNUSED_KHR;
    };
    const Group squares{VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
                        nullptr,
                        VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR,
                        VK_SHADER_UNUSED_KHR,
                        shader(VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR),
                        shader(VK_SHADER_STAGE_ANY_HIT_BIT_KHR),
                        VK_SHADER_UNUSED_KHR};
    Group box = squares;
    if (stages.has(VK_SHADER_STAGE_INTERSECTION_BIT_KHR)) {
        box.type = VK_RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR;
        box.intersectionShader = shader(VK_SHADER_STAGE_INTERSECTION_BIT_KHR);
    }
    return {squares, box};
}

// Each record is a handle, whose size Vulkan fixes, and then words that count from 100 times the record's index.
VkStridedDeviceAddressRegionKHR binding_table(Launch& launch, VkPipeline pipeline, std::uint32_t first_group,
                                              std::uint32_t count) {
    constexpr std::size_t handle_words = 8;
    constexpr std::size_t record_words = 16;
    if (count == 0) return {};
    Words table(count * record_words);
    for (std::uint32_t k = 0; k < count; ++k) {
        std::uint32_t* record = &table[k * record_words];
        const auto get_handles = VULKAN_EXTENSION(vkGetRayTracingShaderGroupHandlesKHR);
        check(get_handles(launch.device(), pipeline, first_group + k, 1, handle_words * 4, record));
        std::iota(record + handle_words, record + record_words, 100 * k);
    }
    return {launch.create_buffer(table).address, record_words * 4, table.size() * 4};
}

}  // namespace

VkAccelerationStructureKHR build_world(Launch& launch) {
    const VkDeviceAddress square = build_square(launch);
    const VkAccelerationStructureInstanceKHR instances[] = {
        // transform, custom index, mask, hit group, flags, geometry
        {moved(0, 2), 10, 1, 0, 0, square},
        {moved(0, 5), 11, 2, 0, 0, square},
        {moved(4, 3), 12, 4, 1, 0, build_box(launch)},
    };
    const VkAccelerationStructureGeometryInstancesDataKHR data{
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
        .data = upload(launch, instances)};
    return build_structure(launch, VK_GEOMETRY_TYPE_INSTANCES_KHR, {.instances = data}, count_of(instances));
}

void trace_rays(Launch& launch, const Stages& stages, const Bindings& bindings) {
    const std::vector<Group> kinds[] = {general_groups(stages, VK_SHADER_STAGE_RAYGEN_BIT_KHR),
                                        general_groups(stages, VK_SHADER_STAGE_MISS_BIT_KHR), hit_groups(stages),
                                        general_groups(stages, VK_SHADER_STAGE_CALLABLE_BIT_KHR)};
    std::vector<Group> groups;
    for (const auto& kind : kinds) groups.insert(groups.end(), kind.begin(), kind.end());
    const VkRayTracingPipelineCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
                                                 .stageCount = count_of(stages.infos()),
                                                 .pStages = stages.infos().data(),
                                                 .groupCount = count_of(groups),
                                                 .pGroups = groups.data(),
                                                 .maxPipelineRayRecursionDepth = 2,
                                                 .layout = bindings.layout()};
    VkPipeline pipeline = VK_NULL_HANDLE;
    const auto create = VULKAN_EXTENSION(vkCreateRayTracingPipelinesKHR);
    check(create(launch.device(), VK_NULL_HANDLE, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    bindings.bind(VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR, launch.own(pipeline, vkDestroyPipeline));

    std::vector<VkStridedDeviceAddressRegionKHR> tables;
    std::uint32_t first_group = 0;
    for (const auto& kind : kinds) {
        tables.push_back(binding_table(launch, pipeline, first_group, count_of(kind)));
        first_group += count_of(kind);
    }
    const auto [x, y, z] = stages.launch_size();
    VULKAN_EXTENSION(vkCmdTraceRaysKHR)(launch.commands(), tables.data(), &tables[1], &tables[2], &tables[3], x, y, z);
}

}  // namespace mspglsl::tests::vulkan
