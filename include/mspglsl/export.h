/* Marks what a shared build of the library exports. Valid C and C++. */
#pragma once

#if !defined(MSPGLSL_SHARED)
#define MSPGLSL_API
#elif !defined(_WIN32)
#define MSPGLSL_API __attribute__((visibility("default")))
#elif defined(mspglsl_EXPORTS)
#define MSPGLSL_API __declspec(dllexport)
#else
#define MSPGLSL_API __declspec(dllimport)
#endif
