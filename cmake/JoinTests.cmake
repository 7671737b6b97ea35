# A script that writes OUTPUT, one source file that holds all the TESTS. The compiler and clang-tidy spend most of their
# time on headers and templates, and in such a file they do that work once for many tests.

# Each test stands in a namespace of its own, so that its names and its main() do not clash with another's. No header
# may first be read in there, so all come before. A test may include some headers only on certain systems.
foreach(file ${TESTS} ${MOCS})
    file(STRINGS ${file} lines REGEX "^#include (<.*>|\".*\\.h\")")
    list(APPEND headers ${lines})
endforeach()
list(APPEND headers "#include <cstdio>" "#include <filesystem>" "#include <map>")
list(REMOVE_DUPLICATES headers)
list(TRANSFORM headers REPLACE "^#include ([^ ]+).*" "#if __has_include(\\1)\n#include \\1\n#endif\n")
list(JOIN headers "" headers)

foreach(test ${TESTS})
    get_filename_component(name ${test} NAME_WE)
    string(APPEND bodies "namespace in${name} {\n#include \"${test}\"\n}\n")
    string(APPEND mains "        {\"${name}\", in${name}::main},\n")
endforeach()

file(WRITE ${OUTPUT} "${headers}
// GCC takes an included test for a header, in which a member's type should not come from an anonymous namespace.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored \"-Wsubobject-linkage\"
#endif
${bodies}
int main(int argc, char** argv)
{
    const std::map<std::filesystem::path, int (*)(int, char**)> tests = {\n${mains}    };
    const auto test = tests.find(std::filesystem::path(argv[0]).stem());
    if (test != tests.end())
        return test->second(argc, argv);
    std::fputs(\"Start this program through the link that has a test's name, in the folder above it.\\n\", stderr);
    return 2;
}
")
