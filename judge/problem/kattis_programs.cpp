// The setter's programs in a Kattis package: its validators, and the files that join each submission.
#include <fmt/format.h>

#include "base/text.hpp"
#include "problem/kattis.hpp"

namespace judge {
namespace {

/// output_validator/ is one program. The legacy output_validators/ is a folder of them.
std::optional<Tool> find_output_validator(const KattisPackage& package) {
    const bool is_one_program = fs::is_directory(package.folder / "output_validator");
    const fs::path folder = package.folder / (is_one_program ? "output_validator" : "output_validators");
    const auto entries = kattis_entries(folder);
    if (entries.empty()) return std::nullopt;
    if (entries.size() > 1 && !is_one_program) {
        package.report(folder, "more than one output validator is not supported",
                       "keep one, and put its files into one folder");
    }
    const bool is_script = is_one_of(entries[0].filename().string(), "run build");
    const bool stands_alone = entries.size() == 1 && !is_script;
    return Tool{.source = package.program(stands_alone ? entries[0] : folder), .protocol = Protocol::kattis};
}

void read_output_validator(const KattisPackage& package, Checking& checking) {
    const KattisType& type = package.type;
    const bool is_needed = type.has_custom_validator || type.is_interactive || type.is_multi_pass;
    // The legacy version uses one only when told to.
    if (package.is_legacy && !is_needed) return;
    auto validator = find_output_validator(package);
    if (is_needed && !validator) {
        package.report(package.folder / "problem.yaml",
                       "this problem needs an output validator, and has none",
                       "put one into output_validator/");
    }
    if (type.is_interactive) {
        checking.interactor = std::move(validator);
    } else {
        checking.checker = std::move(validator);
    }
}

void add_input_validator(const KattisPackage& package, const fs::path& path, Problem& problem) {
    const std::string extension = extension_of(path);
    const bool is_no_program = is_one_of(extension, ".h .hpp .md .txt");
    if (is_no_program) return;
    if (is_one_of(extension, ".ctd .viva")) {
        problem.origin.notes.push_back(
            fmt::format("the input validator {} is in Checktestdata or VIVA, which the judge does not run",
                        path.filename().string()));
        problem.validation.skips_some = true;
        return;
    }
    problem.validation.validators.push_back({.source = package.program(path), .protocol = Protocol::kattis});
}

Driver read_included_folder(const KattisPackage& package, const fs::path& folder) {
    Driver driver;
    for (const NamedBlob& file : files_at(folder)) {
        driver.files.push_back({file.name, Blob(package.with_constants(file.content.text()))});
        if (is_one_of(file.name, "main.py __main__.py Main.java main.js main.rs")) driver.entry = file.name;
    }
    return driver;
}

void read_included_files(const KattisPackage& package, Problem& problem) {
    CaseSettings settings = *problem.defaults;
    for (const auto& folder : kattis_entries(package.folder / "include")) {
        const std::string code = folder.filename();
        const std::string language = code == "default" ? "" : language_of_kattis(code);
        Driver driver = read_included_folder(package, folder);
        // They are in the working folder too, where a program may open them.
        settings.extra_files.insert(settings.extra_files.end(), driver.files.begin(), driver.files.end());
        problem.building.drivers[language] = std::move(driver);
    }
    problem.defaults = shared_settings(std::move(settings));
}

}  // namespace

void read_kattis_programs(const KattisPackage& package, Problem& problem) {
    if (const fs::path folder = package.folder / "static_validator"; fs::exists(folder)) {
        package.report(folder, "a static validator is not supported",
                       "remove it to judge by the cases alone");
    }
    read_output_validator(package, problem.checking);
    for (const char* folder : {"input_validators", "input_format_validators"}) {
        for (const auto& path : kattis_entries(package.folder / folder))
            add_input_validator(package, path, problem);
    }
    read_included_files(package, problem);
}

}  // namespace judge
