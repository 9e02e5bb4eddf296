#include "spirv/walk/functions.h"

#include "spirv/debug/symbols.h"
#include "spirv/module/short_names.h"
#include "spirv/storage/globals.h"
#include "spirv/structurizer/structurizer.h"
#include "spirv/walk/expressions.h"
#include "spirv/walk/mangling.h"
#include "spirv/walk/statements.h"

namespace mspglsl::spirv {
namespace {

// Beyond this many instances of a function, one descriptor that is not uniform makes all of a call's so. That is always
// right, and spares an instance for each subset of the parameters.
constexpr uint32_t most_exact_instances = 8;

// Formats are part of an image's type, so there is no such way out for them.
constexpr uint32_t most_instances = 256;

void spread_non_uniformity(std::span<Place> pointees) {
    if (std::none_of(pointees.begin(), pointees.end(), [](const Place& each) { return each.is_non_uniform; })) return;
    for (Place& pointee : pointees) pointee.is_non_uniform |= pointee.storage == spv::StorageClassUniformConstant;
}

// SPIR-V passes no pointer to a tile attachment, so each has an instance that names its variable.
Id named_variable(const Place& pointee) { return is_tile_attachment(pointee) ? pointee.id() : no_id; }

// A pointer parameter sees these of its argument.
uint64_t signature_of(const Place& pointee) {
    uint64_t hash = mix_hash(pointee.storage, uint64_t{pointee.form.format} << 32 | named_variable(pointee));
    return mix_hash(hash, uint64_t{pointee.qualifiers.bits()} << 1 | (pointee.is_non_uniform ? 1 : 0));
}

bool look_alike(const Place& left, const Place& right) {
    return left.type == right.type && left.root == right.root && left.storage == right.storage &&
           left.form == right.form && left.qualifiers == right.qualifiers &&
           left.is_non_uniform == right.is_non_uniform && left.is_immutable == right.is_immutable &&
           left.is_untyped == right.is_untyped && left.alignment == right.alignment &&
           named_variable(left) == named_variable(right);
}

}  // namespace

bool is_passed_by_pointer(const ast::Variable& parameter) {
    const ast::Type* type = parameter.type;
    if (type->is(ast::TypeKind::Spirv)) return parameter.qualifiers.has(Qualifier::ByReference);
    return type->holds(ast::Content::Opaque);
}

bool is_passed_in(const ast::Variable& parameter) {
    return parameter.qualifiers.has(Qualifier::In) || !parameter.qualifiers.has(Qualifier::Out);
}

// SPIR-V passes few kinds of pointer, so spirv_by_reference means `inout` here.
bool is_passed_out(const ast::Variable& parameter) {
    return parameter.qualifiers.flags.has_any({Qualifier::Out, Qualifier::ByReference}) &&
           !is_passed_by_pointer(parameter);
}

Functions::Functions(Arena& arena, const NameTable& names, Diagnostics& diagnostics, const ModuleTraits& traits,
                     const ast::Shader& shader, ModuleWriter& module, Types& types, Constants& constants,
                     Decorations& decorations, Code& code, Values& values, DebugInfo& debug_info, Memory& memory,
                     Variables& variables, StatementEmitter& statements, ExpressionEmitter& expressions,
                     Specializations& specializations, Plan* plan)
    : arena_(arena),
      names_(names),
      diagnostics_(diagnostics),
      traits_(traits),
      shader_(shader),
      module_(module),
      types_(types),
      constants_(constants),
      decorations_(decorations),
      code_(code),
      values_(values),
      debug_info_(debug_info),
      memory_(memory),
      variables_(variables),
      statements_(statements),
      expressions_(expressions),
      specializations_(specializations),
      plan_(plan),
      instances_(arena),
      by_function_(arena),
      by_signature_(arena),
      instance_counts_(arena),
      name_counts_(arena),
      ids_(arena) {}

Id Functions::define_all() {
    const bool is_library = shader_.linkage == ast::Linkage::Library;
    // SPIR-V wants the functions without a body first.
    for (const ast::Function* function : is_library ? shader_.functions : std::span<ast::Function* const>()) {
        if (function->body == nullptr && function->instruction == nullptr && can_be_called(*function))
            declare_import(*function);
    }
    uint32_t next = instances_.size();
    const auto define_waiting = [&] {
        // Defining one may add others.
        while (next < instances_.size()) define(*instances_[next++]);
    };
    const Id main = shader_.main != nullptr ? instance(*shader_.main, {}).id : no_id;
    define_waiting();
    if (shader_.linkage == ast::Linkage::Program) return main;
    // Callers usually follow their callees, and it is they that know the formats of images.
    for (auto function = shader_.functions.rbegin(); function != shader_.functions.rend(); ++function) {
        if ((*function)->body != nullptr && can_be_called(**function)) add_uncalled(**function);
        define_waiting();
    }
    return main;
}

// Vulkan has neither values nor valid declarations of some types.
bool Functions::can_be_called(const ast::Function& function) const {
    return !shader_.dialect.is_vulkan() ||
           std::ranges::none_of(function.parameters, [](const ast::Variable* parameter) {
               const ast::Type& inner = *parameter->type->innermost();
               return inner.holds(ast::Content::AtomicCounter) ||
                      (inner.is_struct() && inner.holds(ast::Content::Opaque)) ||
                      (inner.is(ast::TypeKind::Image) && inner.image.dim == spv::DimRect);
           });
}

// What the opaque parameters point to where no call says so.
std::span<Place> Functions::plain_pointees(const ast::Function& function) {
    Vector<Place> pointees(arena_);
    for (const ast::Variable* parameter : function.parameters) {
        if (!is_passed_by_pointer(*parameter)) continue;
        const bool is_counter = parameter->type->holds(ast::Content::AtomicCounter);
        pointees.push_back({.type = parameter->type,
                            .storage = builtins::lives_in_variable(*parameter->type) ? spv::StorageClassPrivate
                                       : is_counter                                  ? spv::StorageClassAtomicCounter
                                                                                     : spv::StorageClassUniformConstant,
                            .form = {.format = parameter->layout().format},
                            .root = Place::Root::Memory,
                            .precision = parameter->qualifiers.precision,
                            .is_immutable = !is_counter && !builtins::lives_in_variable(*parameter->type)});
    }
    return pointees.all();
}

void Functions::add_uncalled(const ast::Function& function) {
    if (instance_counts_.grown_to(function.index) == 0) instance(function, plain_pointees(function));
}

void Functions::declare_linkage(const Instance& instance, spv::LinkageType type) {
    module_.add(Section::Decorations, spv::OpDecorate, {instance.id, spv::DecorationLinkageAttributes},
                names_.text(instance.function->name), {type});
}

void Functions::declare_import(const ast::Function& function) {
    const Instance& imported = instance(function, plain_pointees(function));
    name(imported);
    declare_linkage(imported, spv::LinkageTypeImport);
    code_.begin_function(imported.id, imported.result_type, function.control, function_type(imported));
    const Place* pointee = imported.pointees.data();
    for (const ast::Variable* parameter : function.parameters)
        code_.parameter(is_passed_by_pointer(*parameter) ? parameter_type(*pointee++) : parameter_type(*parameter), {});
    code_.end_function();
}

const Functions::Instance& Functions::instance(const ast::Function& function, std::span<Place> pointees) {
    if (pointees.empty()) {
        const Instance*& only = by_function_.grown_to(function.index);
        return *(only != nullptr ? only : only = add_instance(function, {}));
    }
    uint32_t& count = instance_counts_.grown_to(function.index);
    if (count >= most_exact_instances) spread_non_uniformity(pointees);
    uint64_t hash = mix_hash(function.index, 0);
    for (Place& pointee : pointees) {
        if (is_tile_attachment(pointee) && pointee.last_step != nullptr)
            diagnostics_.fatal(function.location,
                               "'{}' cannot take a tile attachment out of its array: pass the array and an index",
                               function.name);
        pointee.qualifiers =
            traits_.uses_vulkan_memory_model ? pointee.qualifiers & access_qualifiers : ast::QualifierFlags();
        hash = mix_hash(hash, signature_of(pointee));
    }
    const Instance*& known = by_signature_.find(hash, [&](const Instance* candidate) {
        return candidate->function == &function &&
               std::equal(pointees.begin(), pointees.end(), candidate->pointees.begin(), look_alike);
    });
    if (known != nullptr) return *known;
    if (count != 0 && function.body == nullptr)
        diagnostics_.fatal(function.location,
                           "the imported function '{}' can take only images of the format that its parameters state",
                           function.name);
    if (++count > most_instances) {
        diagnostics_.fatal(function.location, "'{}' is called with more than {} combinations of image formats",
                           function.name, most_instances);
    }
    return *(known = add_instance(function, arena_.copy(pointees)));
}

const Functions::Instance* Functions::add_instance(const ast::Function& function, std::span<const Place> pointees) {
    const uint32_t start = ids_.size();
    if (!function.return_type->is_void()) ids_.push_back(types_.of(function.return_type));
    for (const ast::Variable* parameter : function.parameters) {
        if (is_returned(*parameter)) ids_.push_back(types_.of(parameter->type));
    }
    const Words results = ids_.from(start);
    TypeId result_type = results.size() == 1 ? TypeId(results[0]) : types_.of(&ast::void_type);
    if (results.size() > 1) result_type = types_.tuple(results);
    ids_.truncate(start);
    return instances_.push_back(arena_.make<Instance>(&function, pointees, module_.new_id(), result_type,
                                                      static_cast<uint32_t>(results.size())));
}

TypeId Functions::parameter_type(const Place& pointee) {
    if (pointee.root == Place::Root::Value) return types_.of(pointee.type);
    if (pointee.is_untyped) return types_.untyped_pointer();
    return types_.pointer(pointee.storage, types_.of(pointee.type, pointee.form));
}

TypeId Functions::parameter_type(const ast::Variable& parameter) {
    const TypeId type = types_.of(parameter.type);
    if (!takes_variable(parameter)) return type;
    module_.require_arithmetic(parameter.type->scalars);
    return types_.pointer(spv::StorageClassFunction, type);
}

TypeId Functions::function_type(const Instance& instance) {
    const Place* pointee = instance.pointees.data();
    ids_.push_back(instance.result_type);
    for (const ast::Variable* parameter : instance.function->parameters) {
        if (is_passed_by_pointer(*parameter)) {
            if (!is_tile_attachment(*pointee)) ids_.push_back(parameter_type(*pointee));
            ++pointee;
        } else if (is_passed_in(*parameter) || takes_variable(*parameter)) {
            ids_.push_back(parameter_type(*parameter));
        }
    }
    const TypeId type = module_.intern_type(spv::OpTypeFunction, ids_.all());
    ids_.clear();
    return type;
}

// Other languages have no formats in their types, so SPIRV-Cross would define one overload twice if instances shared a
// name. They are `f`, `f_1` and so on.
void Functions::name(const Instance& instance) {
    const Name name = instance.function->name;
    const std::string_view text = names_.text(name);
    if (shader_.linkage != ast::Linkage::Program && instance.function != shader_.main)
        return module_.name(instance.id, mangled_name(names_, *instance.function));
    const uint32_t number = instance.pointees.empty() ? 0 : name_counts_.grown_to(static_cast<uint32_t>(name))++;
    if (number == 0) return module_.name(instance.id, text);
    module_.name(instance.id, std::string(text) + "_" + std::to_string(number));
}

void Functions::define(const Instance& instance) {
    const ast::Function& source = *instance.function;
    const ast::Function& function = source.is_structured ? source : structurize(arena_, source);
    current_ = &instance;
    module_.set_location(function.location);
    name(instance);
    if (shader_.linkage == ast::Linkage::Library && !std::exchange(is_exported_.grown_to(source.index), true))
        declare_linkage(instance, spv::LinkageTypeExport);
    if (instance.result_count == 1 && !marks_of(function.return_type, function.return_qualifiers.precision).empty()) {
        module_.decorate(instance.id, spv::DecorationRelaxedPrecision);
    }
    code_.begin_function(instance.id, instance.result_type, function.control, function_type(instance));
    const Variables::Frame frame(variables_, function);
    declare_parameters(instance);
    if (&source == shader_.main && plan_ != nullptr) variables_.declare_globals(specializations_);
    if (&source == shader_.main) statements_.initialize_globals();
    statements_.emit(*function.body);
    debug_info_.mark(source.body->end);
    emit_return(no_id);
    code_.end_function();
}

void Functions::declare_parameters(const Instance& instance) {
    const std::span<ast::Variable* const> parameters = instance.function->parameters;
    const Place* pointee = instance.pointees.data();
    for (const ast::Variable* parameter : parameters) {
        const Marks marks = marks_of(parameter->type, parameter->qualifiers.precision);
        Id id = no_id;
        if (is_passed_by_pointer(*parameter) && is_tile_attachment(*pointee)) {
            variables_.bind(*parameter, *pointee++);
        } else if (is_passed_by_pointer(*parameter)) {
            Place place = *pointee++;
            place.base = id = code_.parameter(parameter_type(place), marks);
            place.last_step = nullptr;
            if (parameter->type->innermost()->image.kind == ast::ImageKind::Storage)
                decorations_.describe_memory(id, *parameter);
            variables_.bind(*parameter, place);
        } else if (takes_variable(*parameter)) {
            id = code_.parameter(parameter_type(*parameter), marks);
            decorations_.describe_aliasing(id, parameter->type, parameter->qualifiers.flags, true);
            callers_variables_.grown_to(parameter->index) = {.type = parameter->type,
                                                             .base = id,
                                                             .root = Place::Root::Memory,
                                                             .precision = parameter->qualifiers.precision};
        } else if (is_passed_in(*parameter)) {
            id = code_.parameter(types_.of(parameter->type), marks);
            decorations_.describe_aliasing(id, parameter->type, parameter->qualifiers.flags, false);
        }
        if (id != no_id && parameter->name != Name::None) module_.name(id, names_.text(parameter->name));
        ids_.push_back(id);
    }
    code_.begin_body();
    Symbols* symbols = debug_info_.symbols();
    if (symbols != nullptr) symbols->begin_function(*instance.function, instance.id);
    debug_info_.mark(instance.function->location);
    for (size_t index = 0; index < parameters.size(); ++index) {
        const ast::Variable& parameter = *parameters[index];
        if (takes_variable(parameter)) {
            variables_.declare(parameter, is_passed_in(parameter) ? memory_.load(callers_variables_[index]) : no_id);
        } else if (!is_passed_by_pointer(parameter)) {
            variables_.declare(parameter, Id(ids_[index]));
        } else if (symbols != nullptr) {
            symbols->declare_handle(parameter, variables_.place(parameter).id());
        }
    }
    ids_.clear();
}

Id Functions::emit_inlined(const ast::FunctionCall& call, const ast::Function& body, std::span<Place> arguments) {
    const Location caller_location = debug_info_.location();
    Symbols* symbols = debug_info_.symbols();
    const Symbols::Caller caller =
        symbols != nullptr ? symbols->begin_inlined(*call.function, call.location) : Symbols::Caller();
    const Variables::Frame frame(variables_, body);
    for (size_t index = 0; index < arguments.size(); ++index) {
        const ast::Variable& parameter = *body.parameters[index];
        const Place& argument = arguments[index];
        const bool is_table = variables_.may_alias(parameter) && !is_passed_out(parameter) &&
                              argument.root == Place::Root::Value && module_.facts(argument.base).is_constant();
        if (is_passed_by_pointer(parameter) || argument.is_immutable || is_table) {
            variables_.bind(parameter, argument);
        } else {
            variables_.declare(parameter, argument.id());
        }
    }
    Id result = no_id;
    for (const ast::Statement* statement : body.body->statements) {
        const auto* last = ast::try_as<ast::Return>(statement);
        if (last == nullptr) {
            statements_.emit(*statement);
        } else if (last->value != nullptr && code_.is_open()) {
            debug_info_.mark(last->location);
            result = expressions_.value(*last->value);
        }
    }
    for (size_t index = 0; index < arguments.size(); ++index) {
        if (is_passed_out(*body.parameters[index]))
            arguments[index].base = memory_.load(variables_.place(*body.parameters[index]));
    }
    if (symbols != nullptr) symbols->end_inlined(caller);
    debug_info_.mark(caller_location);
    return result != no_id || call.type->is_void() ? result : constants_.undefined(types_.of(call.type));
}

void Functions::store_outputs() {
    for (const ast::Variable* parameter : current_->function->parameters) {
        if (is_passed_out(*parameter) && takes_variable(*parameter))
            memory_.store(callers_variables_[parameter->index], memory_.load(variables_.place(*parameter)));
    }
}

void Functions::emit_return(Id value) {
    if (!code_.is_open()) return;
    if (shader_.linkage != ast::Linkage::Program) store_outputs();
    if (current_->result_count == 0) {
        code_.terminate(spv::OpReturn);
        return;
    }
    const ast::Function& function = *current_->function;
    if (!function.return_type->is_void()) {
        ids_.push_back(value != no_id ? value : constants_.undefined(types_.of(function.return_type)));
    }
    for (const ast::Variable* parameter : function.parameters) {
        if (is_returned(*parameter)) ids_.push_back(memory_.load(variables_.place(*parameter)));
    }
    code_.terminate(spv::OpReturnValue,
                    {ids_.size() == 1 ? Id(ids_[0]) : values_.assemble(current_->result_type, ids_.all())});
    ids_.clear();
}

}  // namespace mspglsl::spirv
