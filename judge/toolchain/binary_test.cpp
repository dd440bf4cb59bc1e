#include "toolchain/binary.hpp"

#include <gtest/gtest.h>

#include <elf.h>

#include <cstring>

#include "toolchain/testing.hpp"

namespace judge {
namespace {

template <typename Record>
std::string bytes_of(const Record& record) {
    std::string bytes(sizeof record, '\0');
    std::memcpy(bytes.data(), &record, sizeof record);
    return bytes;
}

TEST(Binary, ItsStaticSizeIsThatOfItsWritableSegments) {
    const Elf64_Ehdr header{.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64},
                            .e_phoff = sizeof(Elf64_Ehdr),
                            .e_phnum = 4};
    const std::string file = bytes_of(header) +
                             bytes_of(Elf64_Phdr{.p_type = PT_LOAD, .p_flags = PF_R | PF_W, .p_memsz = 1}) +
                             bytes_of(Elf64_Phdr{.p_type = PT_LOAD, .p_flags = PF_R, .p_memsz = 20}) +
                             bytes_of(Elf64_Phdr{.p_type = PT_DYNAMIC, .p_flags = PF_W, .p_memsz = 300}) +
                             bytes_of(Elf64_Phdr{.p_type = PT_LOAD, .p_flags = PF_W, .p_memsz = 4000});
    EXPECT_EQ(static_size_of(Blob(file)).count, 4001U);
    EXPECT_EQ(static_size_of(Blob(file.substr(0, file.size() - 1))).count, 1U);
    EXPECT_EQ(static_size_of(Blob(file.substr(0, 10))).count, 0U);
    EXPECT_EQ(static_size_of(Blob("#" + file.substr(1))).count, 0U);
}

TEST_F(Building, OnlyABuiltProgramHasAnExecutableOfItsOwn) {
    const Program native = describe({{"a.c", ""}});
    EXPECT_FALSE(built_executable(store, native.execution({})));
    toolchain->build(native, runner);
    EXPECT_EQ(built_executable(store, native.execution({})).value().text(), "code");

    const Program interpreted = describe({{"a.py", ""}});
    toolchain->build(interpreted, runner);
    EXPECT_FALSE(built_executable(store, interpreted.execution({})));
}

}  // namespace
}  // namespace judge
