#include "grading/selection.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "toolchain/lexer.hpp"

namespace judge {
namespace {

using Fate = FileNote::Fate;

struct CodeFile {
    SubmittedFile* file;
    const Language* language;  ///< Null for a header.
    std::string text;
    std::optional<size_t> part{};
    bool named_for_part = false;  ///< By its own name, not a folder's.
    bool is_entry = false;

    void settle(Fate fate, std::string reason) const {
        file->note = {file->note.path, fate, std::move(reason)};
    }
};

using CodeFiles = std::vector<CodeFile*>;

/// The one problem that a name is, or failing that, mentions.
std::optional<size_t> part_called(const Assignment& assignment, const std::string& name, bool exactly) {
    const std::string key = folded(name);
    std::set<size_t> parts;
    for (size_t i = 0; i < assignment.parts.size(); ++i) {
        for (const auto& known : assignment.parts[i].names) {
            if (key == known ||
                (!exactly && known.size() >= 3 && !is_digit(known.back()) && contains(key, known)))
                parts.insert(i);
        }
    }
    return parts.size() == 1 ? std::optional(*parts.begin()) : std::nullopt;
}

void find_part(CodeFile& code, const Assignment& assignment) {
    const fs::path path = code.file->name;
    for (const bool exactly : {true, false}) {
        for (const fs::path& name : {path, fs::path(without_copy_number(path.filename().string()))}) {
            code.part = part_called(assignment, name.stem(), exactly);
            code.named_for_part = code.part && exactly;
            if (code.part) return;
        }
        for (fs::path folder = path.parent_path(); !folder.empty(); folder = folder.parent_path()) {
            if ((code.part = part_called(assignment, folder.filename(), exactly))) return;
        }
    }
    if (assignment.parts.size() == 1) code.part = 0;
}

bool imports(const CodeFile& importer, const CodeFile& code) {
    const std::string stem = fs::path(without_copy_number(code.file->name)).stem();
    if (importer.language == nullptr || importer.language->syntax == Syntax::other) {
        return contains(importer.text, "./" + stem) || contains(importer.text, "mod " + stem + ";");
    }
    const auto found = find_imports(importer.text, importer.language->syntax);
    return std::any_of(found.begin(), found.end(), [&](const Import& import) {
        return import.quoted && fs::path(import.name).stem() == stem;
    });
}

bool is_entry(const CodeFile& code, const std::vector<CodeFile>& all) {
    if (code.language == nullptr || fs::path(code.file->name).filename() == "__init__.py") return false;
    const Syntax syntax = code.language->syntax;
    if (syntax == Syntax::c || syntax == Syntax::java) return defines_main(code.text, syntax);
    return std::none_of(all.begin(), all.end(), [&](const CodeFile& other) {
        return &other != &code && other.language == code.language && imports(other, code);
    });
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
            return code.is_entry && other.part == code.part && other.language == code.language &&
                   other.file->content->digest() == code.file->content->digest();
        };
        if (std::any_of(all.begin(), all.end(), replaces))
            code.settle(Fate::ignored, "replaced by a later upload");
        else if (std::any_of(kept.begin(), kept.end(), is_copy))
            code.settle(Fate::ignored, "a copy of another file");
        else
            kept.push_back(code);
    }
    all = std::move(kept);
}

/// The files that could start the part's program.
CodeFiles entries_of(std::vector<CodeFile>& all, size_t part, bool has_driver) {
    CodeFiles entries;
    for (CodeFile& code : all) {
        if (code.part == part && code.language != nullptr) entries.push_back(&code);
    }
    const auto prefer = [&](const auto& is_better) {
        if (std::any_of(entries.begin(), entries.end(), is_better))
            std::erase_if(entries, std::not_fn(is_better));
    };
    prefer([](const CodeFile* code) { return !code->file->is_executable; });
    prefer([](const CodeFile* code) { return code->language->name != "shell"; });
    if (!has_driver) prefer([](const CodeFile* code) { return code->is_entry; });
    prefer([](const CodeFile* code) { return code->named_for_part; });
    return entries;
}

bool supports(const CodeFile& code, const CodeFile& entry, const std::vector<CodeFile>& all) {
    if (code.is_entry || code.file->is_executable || (code.part && code.part != entry.part)) return false;
    const Syntax syntax = entry.language->syntax;
    if (code.language == nullptr) return syntax == Syntax::c;
    if (code.language != entry.language) return false;
    // A stray draft must not break a program that never asked for it.
    const std::string stem = fs::path(without_copy_number(code.file->name)).stem();
    return std::any_of(all.begin(), all.end(), [&](const CodeFile& user) {
        if (&user == &code || (user.is_entry && &user != &entry)) return false;
        if (syntax == Syntax::java) return uses_word(user.text, syntax, stem);
        return syntax == Syntax::c ? &user == &entry : imports(user, code);
    });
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

/// Where a problem has no program, a file that would otherwise be passed over may be the student's answer.
void flag_leftovers(Student& student, const Assignment& assignment,
                    const std::vector<std::vector<NamedBlob>>& programs) {
    const bool has_any =
        std::any_of(programs.begin(), programs.end(), [](const auto& files) { return !files.empty(); });
    for (SubmittedFile& file : student.files) {
        if (file.note.fate != Fate::ignored ||
            !(contains(file.note.reason, "executable") || file.note.reason.starts_with("not source")))
            continue;
        const auto part = part_called(assignment, fs::path(file.name).stem(), false);
        if (!has_any || (part && programs[*part].empty())) file.note.fate = Fate::flagged;
    }
}

}  // namespace

DownloadRules download_rules(const Assignment& assignment, const LanguageTable& languages) {
    DownloadRules rules{.is_source =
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
    for (SubmittedFile& file : student.files) {
        if (file.content)
            all.push_back({&file,
                           file.is_executable ? languages.named("executable") : languages.of_file(file.name),
                           file.is_executable ? "" : file.content->text()});
    }
    std::vector<std::vector<NamedBlob>> programs(assignment.parts.size());
    if (all.size() > most_code_files) {
        for (const CodeFile& code : all)
            code.settle(&code == all.data() ? Fate::flagged : Fate::ignored,
                        "the submission has more than " + std::to_string(most_code_files) + " source files");
        return programs;
    }
    for (CodeFile& code : all) {
        find_part(code, assignment);
        code.is_entry = is_entry(code, all);
    }
    drop_repeats(all);
    for (const CodeFile& code : all) {
        const bool is_lost = !code.part && code.language != nullptr && !code.file->is_executable &&
                             code.language->name != "shell";
        code.settle(
            is_lost ? Fate::flagged : Fate::ignored,
            is_lost ? "its name does not say which problem it answers" : "not part of a judged program");
    }
    for (size_t part = 0; part < programs.size(); ++part) {
        const std::string& name = assignment.parts[part].problem.name;
        const bool has_driver = !assignment.parts[part].problem.drivers.empty();
        CodeFiles members = entries_of(all, part, has_driver);
        if (members.size() != 1) {
            for (const CodeFile* code : members)
                code->settle(Fate::flagged, "one of " + std::to_string(members.size()) + " programs for " +
                                                name + "; keep one and grade again");
            continue;
        }
        for (CodeFile& code : all) {
            if (&code != members[0] && supports(code, *members[0], all)) members.push_back(&code);
        }
        for (const CodeFile* code : members) code->settle(Fate::judged, name);
        // A package's driver imports the student's file by its own name.
        programs[part] = assemble(members, has_driver);
    }
    flag_leftovers(student, assignment, programs);
    return programs;
}

}  // namespace judge
