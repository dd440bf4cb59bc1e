// `judge new`: a problem to start from.
#include <fmt/format.h>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "cli/console.hpp"
#include "problem/load.hpp"
#include "toolchain/sources.hpp"

namespace judge {

extern const char* const starter_problem;
extern const char* const starter_cpp;
extern const char* const starter_python;
extern const char* const starter_wrong_cpp;
extern const char* const starter_wrong_python;
extern const char* const problem_schema;

}  // namespace judge

namespace judge::cli {
namespace {

Option language_option() {
    return choice_option("--language", "LANGUAGE", "Of the reference: cpp (the default) or python",
                         {"cpp", "python"});
}

std::vector<NamedBlob> starter_files(const std::string& title, bool in_python) {
    const std::string extension = in_python ? ".py" : ".cpp";
    const std::string untitled = replace_all(starter_problem, "@EXTENSION@", extension);
    return {
        {"judge.yaml", Blob(replace_all(untitled, "@TITLE@", yaml_quote(title)))},
        {"reference" + extension, Blob(in_python ? starter_python : starter_cpp)},
        {"solutions/starts_at_zero" + extension, Blob(in_python ? starter_wrong_python : starter_wrong_cpp)}};
}

/// With its reference and the headers of that, which lie outside its folder.
std::vector<NamedBlob> bundled_files(const std::string& name) {
    const Problem problem = load_problem(find_bundled_problem(name), {});
    const ProgramSource& reference = problem.reference.value();
    std::vector<NamedBlob> files;
    for (const auto& path : list_files_below(problem.origin.folder)) {
        if (path.extension() == ".lock") continue;
        std::string text = read_file(path);
        if (path == problem.origin.file)
            text = "# yaml-language-server: $schema=judge.schema.json\n" +
                   replace_all(text, reference.name, "reference/" + reference.path.filename().string());
        files.push_back({path.lexically_relative(problem.origin.folder), Blob(text)});
    }
    for (const auto& file : gather_sources(LanguageTable(), reference, Role::reference, problem).files)
        files.push_back({"reference/" + file.name, file.content});
    return files;
}

int new_problem(const Arguments& arguments) {
    const fs::path folder = arguments.text("NAME");
    if (fs::exists(folder) && (!fs::is_directory(folder) || !list_folder(folder).empty()))
        throw UserError(folder.string() + " already exists", "choose another name");
    if (arguments.has("--from") && arguments.has("--language"))
        throw UserError("--from does not go with --language", "the bundled references are in C++");
    const bool in_python = arguments.choice(language_option()) == "python";
    auto files = arguments.has("--from") ? bundled_files(arguments.text("--from"))
                                         : starter_files(base_name(folder), in_python);
    files.push_back({"judge.schema.json", Blob(problem_schema)});
    write_folder(folder, files);
    Console(arguments).print(
        printable(fmt::format("Wrote {}. Edit it and the reference, and then run: judge verify {}\n",
                              (folder / "judge.yaml").string(), shell_quote(folder.string()))));
    return exit_ok;
}

}  // namespace

Subcommand new_command() {
    return {"new",
            "Start a problem",
            "judge new largest --language python",
            {{"NAME", "", "The folder to make", Option::Count::required},
             language_option(),
             {"--from", "PROBLEM", "Copy this bundled problem"}},
            new_problem};
}

}  // namespace judge::cli
