#include "grading/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "grading/problem_names.hpp"
#include "grading/source_links.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

using Fate = FileFate;

struct CodeFile {
    SubmittedFile* file;
    const Language* language;  ///< Null for a header.
    SourceLinks links;
    NamedPart named;
    std::optional<size_t> part;

    Syntax syntax() const { return language == nullptr ? Syntax::c : language->syntax; }
    bool goes_with(const CodeFile& other) const {
        return this != &other &&
               (language == other.language || (syntax() == Syntax::c && other.syntax() == Syntax::c));
    }
    /// Not a header, a build script or a built program.
    bool is_source() const {
        return language != nullptr && !file->is_executable && language->name != "shell";
    }
    void settle(Fate fate, std::string reason, std::optional<size_t> rival_for = {}) const {
        file->note = {file->note.path, fate, {FileReasonKind::stored_text, {std::move(reason)}}, rival_for};
    }
};
using CodeFiles = std::vector<const CodeFile*>;

CodeFile examine(SubmittedFile& file, const Assignment& assignment, const LanguageTable& languages) {
    const Language* language =
        file.is_executable ? languages.named("executable") : languages.of_file(file.name);
    const NamedPart named = part_named_by(file.name, assignment);
    return {&file,
            language,
            {without_copy_number(file.name), file.is_executable ? "" : file.content.value().text(),
             language == nullptr ? Syntax::c : language->syntax},
            named,
            assignment.parts.size() == 1 ? 0 : named.part};
}

/// Drops copies, and uploads that a later one of the same name replaced.
void drop_repeats(std::vector<CodeFile>& all) {
    const auto name_of = [](const CodeFile& code) { return lowercase(without_copy_number(code.file->name)); };
    std::vector<CodeFile> kept;
    for (const CodeFile& code : all) {
        const auto replaces = [&](const CodeFile& other) {
            return other.part == code.part && natural_less(code.file->upload, other.file->upload) &&
                   name_of(other) == name_of(code);
        };
        const auto is_copy = [&](const CodeFile& other) {
            return code.links.may_start && code.file->content->size() > 0 && other.part == code.part &&
                   other.language == code.language &&
                   other.file->content->digest() == code.file->content->digest();
        };
        // The number in "lab-1.py" may be the student's own.
        const bool is_numbered = name_of(code) != lowercase(code.file->name);
        if (std::any_of(all.begin(), all.end(), replaces))
            code.settle(Fate::ignored, "replaced by a later upload", is_numbered ? code.part : std::nullopt);
        else if (std::any_of(kept.begin(), kept.end(), is_copy))
            code.settle(Fate::ignored, "a copy of another file");
        else
            kept.push_back(code);
    }
    all = std::move(kept);
}

/// The files that could start the part's program. One that loses only by its name is noted as a rival.
CodeFiles entries_of(const std::vector<CodeFile>& all, size_t part, bool has_driver) {
    CodeFiles entries;
    for (const CodeFile& code : all) {
        if (code.part == part && code.language != nullptr) entries.push_back(&code);
    }
    const auto prefer = [&](const auto& is_better) {
        const CodeFiles before = entries;
        std::erase_if(entries, [&](const CodeFile* code) { return !is_better(*code, before); });
        if (entries.empty()) entries = before;
    };
    prefer([](const CodeFile& code, const CodeFiles& /*others*/) { return code.is_source(); });
    prefer([](const CodeFile& code, const CodeFiles& /*others*/) { return !code.file->is_executable; });
    prefer([](const CodeFile& code, const CodeFiles& others) {
        const auto is_tested = [&](const CodeFile* other) {
            return code.goes_with(*other) && code.links.needs(other->links);
        };
        return !code.links.looks_like_test || std::none_of(others.begin(), others.end(), is_tested);
    });
    if (!has_driver)
        prefer([](const CodeFile& code, const CodeFiles& /*others*/) { return code.links.may_start; });
    prefer([](const CodeFile& code, const CodeFiles& others) {
        // Two programs in C are never parts of one another, whatever names they share.
        const auto uses_it = [&](const CodeFile* other) {
            return code.goes_with(*other) && other->links.needs(code.links) &&
                   !code.links.needs(other->links);
        };
        return (code.syntax() == Syntax::c && code.links.may_start) ||
               std::none_of(others.begin(), others.end(), uses_it);
    });

    // "sum.py" wins over "generate.py", but not over "sum_fixed.py".
    const auto is_exact = [](const CodeFile* code) { return code->named.is_exact; };
    if (std::none_of(entries.begin(), entries.end(), is_exact)) return entries;
    std::erase_if(entries, [&](const CodeFile* code) {
        if (code->named.is_own) return false;
        code->settle(Fate::ignored, "another program, passed over for the one with the problem's name", part);
        return true;
    });
    return entries;
}

/// The entry, and then all that it needs. A stray draft must not break a program that never asked for it.
CodeFiles with_dependencies(const CodeFile& entry, const std::vector<CodeFile>& all) {
    CodeFiles members{&entry};
    for (size_t i = 0; i < members.size() && !entry.file->is_executable; ++i) {
        for (const CodeFile& code : all) {
            if (!entry.goes_with(code) || std::count(members.begin(), members.end(), &code) > 0) continue;
            const bool is_unit = code.language != nullptr && code.syntax() == Syntax::c;
            if (is_unit && (code.links.may_start || code.links.clashes_with(entry.links))) continue;
            const bool is_own_header = code.language == nullptr && (!code.part || code.part == entry.part);
            const bool is_elsewhere = code.part && code.part != entry.part && !code.named.is_own;
            if (is_own_header || (!is_elsewhere && members[i]->links.needs(code.links)))
                members.push_back(&code);
        }
    }
    return members;
}

std::vector<NamedBlob> assemble(const CodeFiles& members, bool keeps_name) {
    if (members.size() == 1 && !keeps_name) {
        const SubmittedFile& only = *members[0]->file;
        return {{only.is_executable ? "program" : "solution" + extension_of(only.name), *only.content}};
    }
    fs::path root = fs::path(members[0]->file->name).parent_path();
    for (const CodeFile* code : members) {
        while (!root.empty() && !is_within(code->file->name, root)) root = root.parent_path();
    }
    std::vector<NamedBlob> files;
    for (const CodeFile* code : members) {
        const fs::path path =
            root.empty() ? fs::path(code->file->name) : fs::path(code->file->name).lexically_relative(root);
        const bool was_numbered = !code->file->upload.empty() && !path.has_parent_path();
        fs::path name = was_numbered ? fs::path(without_copy_number(path.string())) : path;
        if (code->language != nullptr) name.replace_extension(extension_of(name));
        files.push_back({name, *code->file->content});
    }
    return files;
}

/// Whether one file would have to be the folder of another, or the same file.
bool have_clashing_names(const std::vector<NamedBlob>& files) {
    for (const auto& file : files) {
        const auto lies_within = [&](const NamedBlob& other) {
            return &other != &file && (other.name + "/").starts_with(file.name + "/");
        };
        if (std::any_of(files.begin(), files.end(), lies_within)) return true;
    }
    return false;
}

std::vector<NamedBlob> select_program(const Student& student, const std::vector<CodeFile>& all, size_t part,
                                      const Problem& problem) {
    const bool has_driver = !problem.building.drivers.empty();
    const CodeFiles entries = entries_of(all, part, has_driver);
    if (entries.size() != 1) {
        for (const CodeFile* code : entries)
            code->settle(Fate::flagged, fmt::format("one of {} programs for {}; keep one and grade again",
                                                    entries.size(), problem.name));
        return {};
    }
    // What cannot start is no answer if a flagged file may be.
    const auto is_flagged = [](const SubmittedFile& file) { return file.note.fate == Fate::flagged; };
    if (!has_driver && !entries[0]->links.may_start &&
        std::any_of(student.files.begin(), student.files.end(), is_flagged))
        return {};

    const CodeFiles members = with_dependencies(*entries[0], all);
    // A package's driver imports the student's file by its own name.
    auto files = assemble(members, has_driver);
    if (have_clashing_names(files)) {
        entries[0]->settle(Fate::flagged, "two of its program's files have clashing names");
        return {};
    }
    for (const CodeFile* code : members) code->settle(Fate::judged, problem.name);
    return files;
}

/// A file that was passed over may be the student's answer.
void note_leftovers(Student& student, const Assignment& assignment,
                    const std::vector<std::vector<NamedBlob>>& programs) {
    const bool has_any =
        std::any_of(programs.begin(), programs.end(), [](const auto& files) { return !files.empty(); });
    for (SubmittedFile& file : student.files) {
        const std::string reason = in_words(file.note.reason);
        const bool is_earlier = file.note.reason.kind == FileReasonKind::earlier_attempt;
        if (file.note.fate != Fate::ignored || file.name.empty()) continue;
        if (!is_earlier && !contains(reason, "executable") && !reason.starts_with("not source")) continue;
        const auto part = part_named_by(file.name, assignment).part;
        if (!has_any || (part && programs[*part].empty()))
            file.note.fate = Fate::flagged;
        else if (!is_earlier && !contains(reason, "executable") &&
                 is_one_of(extension_of(file.name), ".ipynb .pdf .doc .docx .txt .rtf .odt"))
            file.note.rival_for = part;
    }
}

}  // namespace

RosterRules download_rules(const Assignment& assignment, const LanguageTable& languages) {
    RosterRules rules{.is_source =
                          [&languages](const fs::path& name) {
                              return languages.of_file(name) != nullptr || is_header(name);
                          },
                      .keeps_executables = assignment.allows_executables};
    for (const auto& part : assignment.parts)
        rules.problem_names.insert(rules.problem_names.end(), part.names.begin(), part.names.end());
    return rules;
}

std::vector<std::vector<NamedBlob>> select_programs(Student& student, const Assignment& assignment,
                                                    const LanguageTable& languages) {
    constexpr size_t most_code_files = 200;
    std::vector<CodeFile> all;
    std::vector<std::vector<NamedBlob>> programs(assignment.parts.size());
    for (SubmittedFile& file : student.files) {
        if (!file.content) continue;
        file.note = {
            file.note.path, Fate::ignored, {FileReasonKind::stored_text, {"not part of a judged program"}}};
        if (all.size() <= most_code_files) all.push_back(examine(file, assignment, languages));
    }
    if (all.size() > most_code_files) {
        all[0].settle(Fate::flagged,
                      fmt::format("the submission has more than {} source files", most_code_files));
        return programs;
    }
    drop_repeats(all);
    for (const CodeFile& code : all) {
        if (!code.part && code.is_source())
            code.settle(Fate::flagged, "its name does not say which problem it answers");
    }
    for (size_t part = 0; part < programs.size(); ++part)
        programs[part] = select_program(student, all, part, assignment.parts[part].problem);
    note_leftovers(student, assignment, programs);
    return programs;
}

}  // namespace judge
