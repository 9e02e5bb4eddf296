// Words from HLSL, C and other shader tools, and what GLSL has in their place.
#pragma once

#include <string>
#include <string_view>

namespace mspglsl::builtins {

// The end of a message, such as "; did you mean 'vec3'?". Empty if the word is no known habit.
std::string advice_for_habit(std::string_view word);

}  // namespace mspglsl::builtins
