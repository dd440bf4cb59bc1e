#include "problem/export.hpp"

#include <fmt/format.h>
#include <link.h>
#include <sys/auxv.h>

#include "base/text.hpp"
#include "cli/common.hpp"
#include "engine/suite.hpp"

namespace judge::cli {
namespace {

/// This program, its helper and every library that it has loaded, so that it runs on another distribution.
/// The loader lies in bin/, since the judge finds its helper from whichever file was started.
std::vector<NamedBlob> own_files() {
    std::vector<NamedBlob> files{{"bin/judge", Blob::of_file(fs::read_symlink("/proc/self/exe")), true},
                                 {"libexec/judge/judge-helper",
                                  Blob::of_file(installation_prefix() / "libexec/judge/judge-helper"), true}};
    ::dl_iterate_phdr(
        [](dl_phdr_info* library, size_t /*size*/, void* list) {
            const fs::path path = library->dlpi_name;
            const bool is_loader = library->dlpi_addr == ::getauxval(AT_BASE);
            if (path.is_absolute())
                static_cast<std::vector<NamedBlob>*>(list)->push_back(
                    {is_loader ? "bin/loader" : "lib" / path.filename(), Blob::of_file(path), true});
            return 0;
        },
        &files);
    return files;
}

std::vector<NamedBlob> program_files(const LanguageTable& languages, const Problem& problem,
                                     const ProgramSource& source) {
    Sources sources = gather_sources(languages, source, Role::tool, problem);
    std::stable_partition(sources.files.begin(), sources.files.end(),
                          [&](const NamedBlob& file) { return file.name == sources.principal_name; });
    // Other judges pass no include folders, so these headers go beside the source.
    for (auto& file : sources.files) {
        if (file.name.starts_with("included/"))
            file.name =
                fs::path(sources.principal_name).parent_path() / file.name.substr(file.name.find('/') + 1);
    }
    return sources.files;
}

int export_problem(const Arguments& arguments) {
    const size_t format = arguments.choice("--format", {"kattis", "hydro", "luogu", "gradescope"}).value();
    const fs::path out = arguments.text("--out");
    const bool is_zip = is_one_of(extension_of(out), ".zip .kpp");
    std::error_code absent;
    if (fs::exists(out) &&
        (is_zip ? fs::is_directory(out) || fs::equivalent(out, arguments.text("PROBLEM"), absent)
                : !fs::is_directory(out) || !fs::is_empty(out)))
        throw UserError(out.string() + " is in the way",
                        "give --out a new folder, or a name that ends in .zip");
    Session session(read_session_options(arguments));
    const auto suite = prepare_suite(session, load_problem_argument(arguments, session));
    const Problem& problem = suite->problem;
    const LanguageTable& languages = session.toolchain().languages();
    const Exportable source{problem, suite->cases, [&](const ProgramSource& program) {
                                return program_files(languages, problem, program);
                            }};
    if (source.has_legacy_scoring())
        throw UserError(
            "this package's scoring cannot be exported",
            "no format here stops a summed group at a failure, or lets a validator spread its points");
    const Package package =
        format == 0   ? export_kattis(source)
        : format == 1 ? export_hydro(source)
        : format == 2 ? export_luogu(source)
                      : export_gradescope(source, own_files(), "bin/loader --library-path lib bin/judge");
    (is_zip ? write_zip : write_folder)(out, package.files);

    std::string text =
        fmt::format("Wrote {} to {}\n", count_of(suite->cases.size(), "case"), printable_line(out.string()));
    text += package.losses.empty() ? "Everything was carried over.\n" : "Not carried over:\n";
    for (const auto& loss : package.losses) text += "  - " + printable_line(loss) + "\n";
    Console(arguments).print(text);
    return exit_ok;
}

}  // namespace

Subcommand export_command() {
    return {"export", "Write a package for another judge",
            "judge export elevator --format kattis --out elevator.zip",
            Options{problem_argument(),
                    {"--format", "FORMAT", "kattis, hydro, luogu or gradescope", Option::Count::required},
                    {"--out", "PATH", "A new folder, or a .zip file", Option::Count::required}} +
                limit_options() + session_options(),
            export_problem};
}

}  // namespace judge::cli
