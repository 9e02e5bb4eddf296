#include "cli/formats/reflection_file.h"

#include <nlohmann/json.hpp>

namespace mspglsl::cli {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const reflection::Value& value) {
    using Kind = reflection::Value::Kind;
    if (value.kind == Kind::Number) return value.number;
    if (value.kind == Kind::Boolean) return value.number != 0;
    if (value.kind == Kind::String) return value.string;
    Json json = value.kind == Kind::List ? Json::array() : Json::object();
    for (const reflection::Value& item : value.items) {
        if (value.kind == Kind::List) {
            json.push_back(to_json(item));
        } else {
            json[item.key] = to_json(item);
        }
    }
    return json;
}

}  // namespace

std::string reflection_file(const reflection::Module& module) {
    return to_json(to_document(module)).dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mspglsl::cli
