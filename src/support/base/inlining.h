// Hints to the C++ compiler on what to inline. They keep the common path of a hot function free of the rare one, so
// that it saves no registers. Without them `./dev count` rises by about 2% in each of the preprocessor, sema and the
// emitter. In the parser they gained less than 1%, and so it has none.
#pragma once

#if defined(__GNUC__) && !defined(MSPGLSL_STANDARD_CXX)
#define MSPGLSL_OUTLINED [[gnu::noinline]]
#define MSPGLSL_INLINED [[gnu::always_inline]]
// All that the function calls is inlined into it.
#define MSPGLSL_FLATTENED [[gnu::flatten]]
// The code around a call is laid out as if the call never happened.
#define MSPGLSL_COLD [[gnu::cold, gnu::noinline]]
#else
#define MSPGLSL_OUTLINED
#define MSPGLSL_INLINED
#define MSPGLSL_FLATTENED
#define MSPGLSL_COLD
#endif
