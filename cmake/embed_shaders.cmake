# Writes OUTPUT, a C++ file that holds the text of every file under FOLDER.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
set(rows "")
foreach(name ${names})
    file(READ ${FOLDER}/${name} text)
    string(APPEND rows "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"scene/render/gl/shader_source.h\"
std::span<const storm::ShaderFile> storm::shaderFiles() {
    static constexpr ShaderFile files[] = {\n${rows}};
    return files;
}
")
