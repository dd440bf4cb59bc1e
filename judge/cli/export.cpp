// `judge export`: a problem as another judge's package.
#include "problem/export.hpp"

#include <fmt/format.h>
#include <link.h>
#include <sys/auxv.h>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "prepare/prepare.hpp"
#include "toolchain/included.hpp"

namespace judge::cli {
namespace {

int add_loaded_library(dl_phdr_info* library, size_t /*size*/, void* list) {
    const fs::path path = library->dlpi_name;
    if (!path.is_absolute()) return 0;
    // The loader lies in bin/, since the judge finds its helper from whichever file was started.
    const bool is_loader = library->dlpi_addr == ::getauxval(AT_BASE);
    const fs::path name = is_loader ? "bin/loader" : "lib" / path.filename();
    static_cast<std::vector<NamedBlob>*>(list)->push_back({name, Blob::of_file(path), true});
    return 0;
}

/// With this program, its helper and every library that it has loaded, so that it runs on another
/// distribution.
Package export_autograder(const Exportable& source) {
    const std::string helper = "libexec/judge/judge-helper";
    std::vector<NamedBlob> runtime{{"bin/judge", Blob::of_file(fs::read_symlink("/proc/self/exe")), true},
                                   {helper, Blob::of_file(installation_prefix() / helper), true}};
    ::dl_iterate_phdr(add_loaded_library, &runtime);
    return export_gradescope(source, runtime, "bin/loader --library-path lib bin/judge");
}

struct Exporter {
    std::string_view format;
    Package (*write)(const Exportable&);
};

constexpr std::array exporters{
    Exporter{"kattis", export_kattis},
    Exporter{"hydro", export_hydro},
    Exporter{"luogu", export_luogu},
    Exporter{"gradescope", export_autograder},
};

Option format_option() {
    Option option{"--format", "FORMAT", "kattis, hydro, luogu or gradescope", Option::Count::required};
    for (const Exporter& exporter : exporters) option.choices.emplace_back(exporter.format);
    return option;
}

std::vector<NamedBlob> program_files(const LanguageTable& languages, const Problem& problem,
                                     const ProgramSource& source) {
    Sources sources = gather_sources(languages, source, Role::tool, problem);
    const auto is_principal = [&](const NamedBlob& file) { return file.name == sources.principal_name; };
    std::stable_partition(sources.files.begin(), sources.files.end(), is_principal);

    // Other judges pass no include folders, so these headers go beside the source.
    const std::string included = included_headers + "/";
    const fs::path beside = fs::path(sources.principal_name).parent_path();
    for (NamedBlob& file : sources.files) {
        if (file.name.starts_with(included)) file.name = beside / file.name.substr(included.size());
    }
    return sources.files;
}

/// An archive may replace an earlier one; a folder must be new or empty.
bool is_in_the_way(const fs::path& out, bool is_zip, const fs::path& problem) {
    if (!fs::exists(out)) return false;
    if (!is_zip) return !fs::is_directory(out) || !fs::is_empty(out);
    std::error_code missing;
    return fs::is_directory(out) || fs::equivalent(out, problem, missing);
}

int export_problem(const Arguments& arguments) {
    const Exporter& exporter =
        *std::ranges::find(exporters, arguments.choice(format_option()).value(), &Exporter::format);
    const fs::path out = arguments.text("--out");
    const bool is_zip = is_one_of(extension_of(out), ".zip .kpp");
    if (is_in_the_way(out, is_zip, arguments.text("PROBLEM"))) {
        throw UserError(out.string() + " is in the way",
                        "give --out a new folder, or a name that ends in .zip");
    }

    Session session(read_session_options(arguments));
    const auto suite = prepare_suite(session, load_problem_argument(arguments, session));
    const auto files_of = [&](const ProgramSource& program) {
        return program_files(session.toolchain().languages(), suite->problem, program);
    };
    const Exportable source{suite->problem, suite->cases, files_of};
    if (source.has_legacy_scoring()) {
        throw UserError(
            "this package's scoring cannot be exported",
            "no format here stops a summed group at a failure, or lets a validator spread its points");
    }
    const Package package = exporter.write(source);
    is_zip ? write_zip(out, package.files) : write_folder(out, package.files);

    std::string text =
        fmt::format("Wrote {} to {}\n", count_of(suite->cases.size(), "case"), printable_line(out.string()));
    text += package.losses.empty() ? "Everything was carried over.\n" : "Not carried over:\n";
    for (const std::string& loss : package.losses) text += "  - " + printable_line(loss) + "\n";
    Console(arguments).print(text);
    return exit_ok;
}

}  // namespace

Subcommand export_command() {
    const Options own{problem_argument(),
                      format_option(),
                      {"--out", "PATH", "A new folder, or a .zip file", Option::Count::required}};
    return {.name = "export",
            .summary = "Write a package for another judge",
            .example = "judge export elevator --format kattis --out elevator.zip",
            .options = own + limit_options() + session_options(),
            .run = export_problem};
}

}  // namespace judge::cli
