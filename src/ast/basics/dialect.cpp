#include "ast/basics/dialect.h"

namespace mspglsl::ast {

std::string_view describe(Stage stage) {
    switch (stage) {
    case Stage::Vertex: return "vertex";
    case Stage::TessControl: return "tessellation control";
    case Stage::TessEvaluation: return "tessellation evaluation";
    case Stage::Geometry: return "geometry";
    case Stage::Task: return "task";
    case Stage::Mesh: return "mesh";
    case Stage::Fragment: return "fragment";
    case Stage::Compute: return "compute";
    case Stage::RayGeneration: return "ray generation";
    case Stage::Intersection: return "intersection";
    case Stage::AnyHit: return "any-hit";
    case Stage::ClosestHit: return "closest-hit";
    case Stage::Miss: return "miss";
    case Stage::Callable: return "callable";
    }
    return {};
}

std::string describe(Version version) {
    std::string number = std::to_string(version.number);
    switch (version.profile) {
    case Profile::Unstated: break;
    case Profile::Core: return number + " core";
    case Profile::Compatibility: return number + " compatibility";
    case Profile::Es: return number + " es";
    }
    return number;
}

}  // namespace mspglsl::ast
