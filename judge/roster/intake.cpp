#include "roster/intake.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "roster/layout.hpp"

namespace judge {
namespace {

using Fate = FileNote::Fate;

constexpr Bytes largest_submitted_source = mebibytes(1);
constexpr Bytes most_kept = mebibytes(32);
constexpr Bytes most_unpacked = mebibytes(256);
constexpr size_t most_members = 20'000;
constexpr int deepest_archive = 4;

void settle(SubmittedFile& file, Fate fate, std::string reason) {
    file.note.fate = fate;
    file.note.reason = std::move(reason);
}

}  // namespace

std::string clean_member_name(const std::string& name, const std::string& encoding) {
    std::string clean = replace_all(
        composed(decode_text(name, encoding, "the file name '" + printable_line(name) + "'")), "\\", "/");
    while (clean.starts_with("./")) clean.erase(0, 2);
    return clean;
}

void Intake::classify(SubmittedFile& file, const ArchiveMember& member) {
    const bool is_source = rules_.is_source(file.name);
    const bool may_be_executable =
        extension_of(file.name).empty() || is_one_of(extension_of(file.name), ".out .bin .elf .exe");
    if (!is_source && !may_be_executable)
        return settle(file, Fate::ignored, "not source code in a known language");
    if (is_source && member.stated_size > largest_submitted_source.count)
        return settle(file, Fate::flagged,
                      "a source file larger than " + to_string(largest_submitted_source));
    if (member.stated_size > most_kept.count - kept_.count)
        return settle(file, is_source ? Fate::flagged : Fate::ignored,
                      "past the limit of " + to_string(most_kept) + " a student");

    const Blob content = member.read(is_source ? largest_submitted_source : most_kept);
    const std::string start = content.read(0, 4);
    file.is_executable = !is_source && (start == "\177ELF" || start.starts_with("#!"));
    if (is_source) {
        std::string text = content.text();
        // One student's odd comment must not stop the class, so a source that fits no encoding stays as it
        // is.
        if (!rules_.encoding.empty() && !is_utf8(text) && text.find('\0') == std::string::npos &&
            !lowercase(rules_.encoding).starts_with("utf")) {
            text = convert_encoding(text, rules_.encoding, "UTF-8").value_or(text);
        }
        if (text.find('\0') != std::string::npos)
            return settle(file, Fate::flagged,
                          "not plain text, despite its name (a document, or saved as UTF-16?)");
        file.content = Blob(normalize_text(text));
    } else if (!file.is_executable) {
        settle(file, Fate::ignored,
               start.starts_with("MZ") ? "a Windows executable" : "not source code in a known language");
    } else if (rules_.keeps_executables) {
        file.content = content;
    } else {
        settle(file, Fate::ignored, "an executable, which the assignment does not allow");
    }
    if (file.content) kept_.count = std::min(most_kept.count, kept_.count + content.size());
}

void Intake::take_archive(const SubmittedFile& archive, const ArchiveMember& member, int depth) {
    if (depth == deepest_archive)
        throw ArchiveError(fmt::format("archives are nested more than {} deep", deepest_archive));
    const std::string folder = fs::path(without_copy_number(archive.name)).replace_extension();
    read_archive(member.read(most_unpacked), rules_.scratch, [&](const ArchiveMember& inner) {
        unpacked_.count += std::min(inner.stated_size, most_unpacked.count + 1);
        if (unpacked_ > most_unpacked)
            throw ArchiveError("it unpacks to more than " + to_string(most_unpacked));
        if (++members_ > most_members)
            throw ArchiveError(fmt::format("it holds more than {} files", most_members));
        if (inner.kind == ArchiveMember::Kind::folder) return;
        // A student's legacy names need not stop the class; what cannot be read is shown escaped.
        const bool readable = is_utf8(inner.name) || (!rules_.encoding.empty() &&
                                                      convert_encoding(inner.name, rules_.encoding, "UTF-8"));
        const std::string name =
            readable ? clean_member_name(inner.name, rules_.encoding)
                     : replace_all(printable_line(replace_all(inner.name, "\\", "/")), "\\x", "%");
        SubmittedFile file = archive;
        file.note.path += "/" + name;
        file.name = is_safe_relative(name) ? folder + "/" + name : name;
        ArchiveMember counted = inner;
        counted.read = [&](Bytes limit) {
            Blob content = inner.read(limit);
            unpacked_.count +=
                content.size() - std::min(content.size(), inner.stated_size);  // A stated size may lie.
            return content;
        };
        take(std::move(file), counted, depth + 1);
    });
}

void Intake::take(SubmittedFile file, const ArchiveMember& member, int depth) {
    const size_t files_before = student_.files.size();
    try {
        if (!is_safe_relative(file.name)) {
            settle(file, Fate::flagged, "its path leads out of the submission, so it was not read");
        } else if (std::string reason = litter_reason(file.name); !reason.empty()) {
            settle(file, Fate::ignored, std::move(reason));
        } else if (member.kind != ArchiveMember::Kind::file) {
            settle(file, Fate::flagged, "a symbolic link or special file, so it was not read");
        } else if (file.name.size() > 240) {
            settle(file, Fate::flagged, "its path is too long");
        } else if (has_archive_extension(file.name)) {
            take_archive(file, member, depth);
            if (student_.files.size() > files_before) return;
            settle(file, Fate::flagged, "an empty archive");
        } else {
            classify(file, member);
        }
    } catch (const ArchiveError& error) {
        if (depth > 0) throw;
        // Part of an archive could be part of a program, which would be judged unfairly.
        student_.files.resize(files_before);
        settle(file, Fate::flagged, std::string("cannot be unpacked: ") + error.what());
    }
    student_.files.push_back(std::move(file));
}

}  // namespace judge
