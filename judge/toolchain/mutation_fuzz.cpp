#include "toolchain/lexer.hpp"
#include "toolchain/mutation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    const std::string source(reinterpret_cast<const char*>(data), size);
    for (const Syntax syntax : {Syntax::c, Syntax::python, Syntax::java}) {
        find_imports(source, syntax);
        for (const Mutation& mutation : find_mutations(source, syntax)) mutation.applied_to(source);
    }
    outline_java(source);
    return 0;
}
