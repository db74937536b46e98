# What the program and the web player share: the flags, and the layers that need no Qt.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
include_directories(${root})
add_compile_definitions(GLM_ENABLE_EXPERIMENTAL $<$<PLATFORM_ID:Windows>:NOMINMAX>)
if(MSVC)
    add_compile_options(/W3 /utf-8 /permissive- /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers)
    # GCC 12 sees overlapping copies in plain std::string sums (its bug 105651).
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()

# Each folder is compiled as one file, which takes a third as long. Private names must therefore differ within it.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# A library of a folder, which may use only those before it.
function(add_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "WITHOUT" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/${folder}/*.cpp ${root}/${folder}/*.h)
    if(layer_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "/(${layer_WITHOUT})\\.cpp$")
    endif()
    add_library(${name} STATIC ${sources})
    compile_by_folder(${name})
    target_link_libraries(${name} PUBLIC ${layer_UNPARSED_ARGUMENTS})
endfunction()

function(embed_shaders target)
    file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${root}/shaders/*)
    add_custom_command(OUTPUT shader_files.cpp DEPENDS ${shaders} ${root}/cmake/embed_shaders.cmake
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${root}/shaders -DOUTPUT=shader_files.cpp -P ${root}/cmake/embed_shaders.cmake)
    target_sources(${target} PRIVATE shader_files.cpp)
endfunction()
