#include "builtins/matching/limit_names.h"

#include "builtins/rows/lookup.h"

namespace mspglsl::builtins {

std::string limit_name(const ConstantRow& row, size_t component) {
    std::string name(row.name.substr(std::string_view("gl_").size()));
    if (row.type.rows == 1) return name;
    const char axis = "XYZ"[component];
    return name.ends_with("NV") ? name.insert(name.size() - 2, {axis, '_'}) : name + axis;
}

std::vector<std::pair<std::string, int32_t>> default_limits() {
    std::vector<std::pair<std::string, int32_t>> limits;
    for (const ConstantRow& row : constant_rows()) {
        if (!row.name.starts_with("gl_Max") && !row.name.starts_with("gl_Min")) continue;
        for (size_t component = 0; component < row.type.rows; ++component)
            limits.emplace_back(limit_name(row, component), row.values[component]);
    }
    for (const LimitRow& row : limit_rows()) limits.emplace_back(row.name, row.value);
    return limits;
}

}  // namespace mspglsl::builtins
