find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Tests spend their time in the product, and compile twice as fast unoptimised.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(support STATIC support/support.cpp support/random_edits.cpp support/editor.cpp support/models.cpp)
target_link_libraries(support PUBLIC ui Qt6::Test)
target_precompile_headers(support PRIVATE <QtWidgets> support/editor.h ../scene/export/offscreen_renderer.h)
target_compile_definitions(support PUBLIC GL_GLEXT_PROTOTYPES=
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:stormahead>")

# scripts/fuzz builds and runs it. Here it is only kept compiling.
add_library(fuzz_readers OBJECT files/fuzz_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE files)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
if(WIN32)
    # These lean on a POSIX shell, on signals, on modes and links, on other programs, or on OpenGL beside Qt's.
    list(FILTER tests EXCLUDE REGEX "(outputs|timing|released|files|sequence|video|text_export|project|shaders|page|renderer|sea_mesh|spray|gpu_path|live_picture)_test")
endif()
foreach(source ${tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    if(NOT MSVC)
        # The linker keeps the first copy of a template's code. A test's own is not optimised, and would make the
        # product's strings and JSON twice as slow.
        target_link_options(${name} PRIVATE LINKER:--whole-archive,$<TARGET_FILE:preset>,--no-whole-archive)
    endif()
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${name} REUSE_FROM support)
    # AUTOMOC's own file is empty, and would spend a second on loading those headers.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    add_dependencies(${name} stormahead)
    set(wrappers)
    if(source MATCHES "^ui/")
        list(APPEND wrappers ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
    endif()
    if(name STREQUAL two_screens_test AND NOT WIN32)
        list(APPEND wrappers ${CMAKE_CURRENT_SOURCE_DIR}/support/with-two-screens)
    endif()
    add_test(NAME ${name} COMMAND ${wrappers} $<TARGET_FILE:${name}>)
    # Mesa would offer 4.5, and forgive a call that 3.3 lacks.
    # The one error that is let through is Qt's own, which enables GL_POINT_SPRITE in a core profile.
    # LeakSanitizer crashes if it follows the thread-local storage of a driver that was loaded late.
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;MESA_DEBUG=1;LC_ALL=C.UTF-8;QTEST_DISABLE_STACK_DUMP=1;QTEST_FUNCTION_TIMEOUT=3600000;ASAN_OPTIONS=intercept_tls_get_addr=0;TSAN_OPTIONS=ignore_noninstrumented_modules=1:die_after_fork=0"
        FAIL_REGULAR_EXPRESSION "User error: GL_[A-Z_]+ in ([^g]|g[^l]|gl[^E]|glEnable\\(GL_[^P]);runtime error:")
    if(name MATCHES "^(weather|renderer|references|page|viewport)_test$")
        # The longest start first. Otherwise the first run in a new build would end with one of them alone.
        set_tests_properties(${name} PROPERTIES COST 100)
    endif()
    if(NOT source MATCHES "^ui/")
        # The tests already keep every core busy, so llvmpipe's own threads only add switching. A window keeps them,
        # since it hands pictures between threads, and must wait for the driver at the right moments.
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT LP_NUM_THREADS=0)
    endif()
endforeach()
if(TEST page_test)
    # Qt Test exits with 0 when it skips, as this does in a build with no web player.
    set_tests_properties(page_test PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: PageTest::initTestCase")
endif()
