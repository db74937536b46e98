#pragma once

// Compiles a function, with all that it calls, a second time for AVX2. Its loops then work on twice as many numbers at
// once, and give the same results. The loader picks the version, too early for a sanitizer.
//
// With GCC 12, an exception that leaves such a function ends the program. So it must not throw, or allocate memory.
#if defined(__linux__) && defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define ALSO_FOR_AVX2
#endif
