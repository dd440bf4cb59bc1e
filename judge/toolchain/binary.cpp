#include "toolchain/binary.hpp"

#include <elf.h>

#include <cstring>

namespace judge {
namespace {

/// Nothing if the file ends first.
template <typename Record>
std::optional<Record> record_at(const Blob& file, uint64_t offset) {
    if (offset > file.size() || file.size() - offset < sizeof(Record)) return std::nullopt;
    Record record{};
    std::memcpy(&record, file.read(offset, sizeof record).data(), sizeof record);
    return record;
}

}  // namespace

std::optional<Blob> built_executable(const Store& store, const Execution& execution) {
    const std::string prefix = placeholder::program_folder + "/";
    const std::string& started = execution.command.at(0);
    if (!execution.program || !started.starts_with(prefix)) return std::nullopt;

    const fs::path file = store.build_folder(execution.program->key()) / started.substr(prefix.size());
    std::error_code missing;
    if (!fs::is_regular_file(file, missing)) return std::nullopt;
    return Blob::of_file(file);
}

Bytes static_size_of(const Blob& executable) {
    constexpr std::string_view elf64_start = "\177ELF\2";
    constexpr size_t most_segments = 64;
    const auto header = record_at<Elf64_Ehdr>(executable, 0);
    if (!header || executable.read(0, elf64_start.size()) != elf64_start) return {};

    Bytes total;
    for (size_t i = 0; i < std::min<size_t>(header->e_phnum, most_segments); ++i) {
        const auto segment = record_at<Elf64_Phdr>(executable, header->e_phoff + i * sizeof(Elf64_Phdr));
        const bool is_writable_data = segment && segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0;
        if (is_writable_data) total.count += segment->p_memsz;
    }
    return total;
}

}  // namespace judge
