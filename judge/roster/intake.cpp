#include "roster/intake.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "roster/litter.hpp"
#include "roster/names.hpp"

namespace judge {
namespace {

constexpr Bytes largest_submitted_source = mebibytes(1);
constexpr Bytes most_kept = mebibytes(32);
constexpr Bytes most_unpacked = mebibytes(256);
constexpr size_t most_members = 20'000;
constexpr size_t longest_own_path = 240;
constexpr int deepest_archive = 4;

void ignore_file(SubmittedFile& file, FileReason reason) {
    file.note.fate = FileFate::ignored;
    file.note.reason = std::move(reason);
}

void flag_file(SubmittedFile& file, FileReason reason) {
    file.note.fate = FileFate::flagged;
    file.note.reason = std::move(reason);
}

FileReason past_student_limit() {
    return {FileReasonKind::past_student_limit, {to_string(most_kept)}};
}

bool may_be_executable(const std::string& name) {
    const std::string extension = extension_of(name);
    return extension.empty() || is_one_of(extension, ".out .bin .elf .exe");
}

/// A large member of an archive is held by an open file. A class has more of them than a process may open.
Blob copied_to_named_file(const Blob& content, const fs::path& scratch) {
    std::string name = scratch / "submitted-XXXXXX";
    Fd file(::mkostemp(name.data(), O_CLOEXEC));
    if (!file) throw_errno("make a file in " + scratch.string());
    content.write_to(file.get());
    file.close();
    return Blob::of_file(name);
}

}  // namespace

std::vector<SubmittedFile> Intake::take(const SubmittedFile& file, const ArchiveMember& member) {
    try {
        take_member(file, member, 0);
    } catch (const ArchiveError& error) {
        // Part of an archive could be part of a program, which would be judged unfairly.
        taken_ = {file};
        flag_file(taken_[0], {FileReasonKind::bad_archive, {std::string(error.what())}});
    }
    return std::exchange(taken_, {});
}

void Intake::take_member(SubmittedFile file, const ArchiveMember& member, int depth) {
    if (!is_safe_relative(file.name)) {
        flag_file(file, {FileReasonKind::leaves_submission});
    } else if (FileReason reason = litter_reason(file.name)) {
        ignore_file(file, std::move(reason));
    } else if (member.kind != ArchiveMember::Kind::file) {
        flag_file(file, {FileReasonKind::special_file});
    } else if (file.name.size() > longest_own_path) {
        flag_file(file, {FileReasonKind::path_too_long});
    } else if (has_archive_extension(file.name)) {
        const size_t taken_before = taken_.size();
        take_archive(file, member, depth);
        if (taken_.size() > taken_before) return;
        flag_file(file, {FileReasonKind::empty_archive});
    } else if (rules_.is_source(file.name)) {
        take_source(file, member);
    } else {
        take_other(file, member);
    }
    taken_.push_back(std::move(file));
}

void Intake::take_archive(const SubmittedFile& archive, const ArchiveMember& member, int depth) {
    if (depth == deepest_archive) {
        throw ArchiveError(fmt::format("archives are nested more than {} deep", deepest_archive));
    }
    const std::string folder = fs::path(without_copy_number(archive.name)).replace_extension();
    read_archive(member.read(most_unpacked), download_.scratch, [&](const ArchiveMember& inner) {
        count_unpacked(inner.stated_size);
        if (++members_ > most_members) {
            throw ArchiveError(fmt::format("it holds more than {} files", most_members));
        }
        if (inner.kind == ArchiveMember::Kind::folder) return;

        const std::string name = download_.decoder.path_or_escapes(inner.name);
        SubmittedFile file = archive;
        file.note.path += "/" + name;
        file.name = is_safe_relative(name) ? folder + "/" + name : name;
        ArchiveMember counted = inner;
        counted.read = [&](Bytes limit) {
            Blob content = inner.read(limit);
            // A stated size may lie.
            if (content.size() > inner.stated_size) count_unpacked(content.size() - inner.stated_size);
            return content;
        };
        take_member(std::move(file), counted, depth + 1);
    });
}

void Intake::count_unpacked(uint64_t size) {
    unpacked_ += std::min(size, most_unpacked.count + 1);
    if (unpacked_ > most_unpacked.count) {
        throw ArchiveError("it unpacks to more than " + to_string(most_unpacked));
    }
}

void Intake::take_source(SubmittedFile& file, const ArchiveMember& member) {
    if (member.stated_size > largest_submitted_source.count) {
        return flag_file(file, {FileReasonKind::source_too_large, {to_string(largest_submitted_source)}});
    }
    if (!has_room_for(member.stated_size)) return flag_file(file, past_student_limit());
    const std::string text = download_.decoder.source(member.read(largest_submitted_source).text());
    if (text.find('\0') != std::string::npos) return flag_file(file, {FileReasonKind::not_plain_text});
    keep(file, Blob(normalize_text(text)));
}

void Intake::take_other(SubmittedFile& file, const ArchiveMember& member) {
    constexpr std::string_view elf_signature = "\177ELF";
    if (!may_be_executable(file.name)) return ignore_file(file, {FileReasonKind::not_source});
    if (!has_room_for(member.stated_size)) return ignore_file(file, past_student_limit());

    const Blob content = member.read(most_kept);
    const std::string start = content.read(0, elf_signature.size());
    if (start.starts_with("MZ")) return ignore_file(file, {FileReasonKind::windows_executable});
    file.is_executable = start == elf_signature || start.starts_with("#!");
    if (!file.is_executable) return ignore_file(file, {FileReasonKind::not_source});
    if (!rules_.keeps_executables) return ignore_file(file, {FileReasonKind::forbidden_executable});
    keep(file, copied_to_named_file(content, download_.scratch));
}

bool Intake::has_room_for(uint64_t size) const {
    return size <= most_kept.count - kept_;
}

void Intake::keep(SubmittedFile& file, Blob content) {
    kept_ = std::min(most_kept.count, kept_ + content.size());
    file.content = std::move(content);
}

}  // namespace judge
