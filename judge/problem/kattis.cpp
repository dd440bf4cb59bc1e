#include "problem/kattis.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace judge {
namespace {

bool has(const std::vector<std::string>& words, const char* word) {
    return std::count(words.begin(), words.end(), word) > 0;
}

Duration in_seconds(double seconds) {
    return Duration(std::llround(std::clamp(seconds, 0.001, 86400.0) * 1e6));
}

void read_kattis_limits(const Yaml& node, bool is_legacy, Problem& problem) {
    node.allow_keys({"time_multiplier", "time_safety_margin", "time_multipliers", "time_limit",
                     "time_resolution", "memory", "output", "code", "compilation_time", "compilation_memory",
                     "validation_time", "validation_memory", "validation_output", "validation_passes"});
    const auto amount = [&](const char* key, int64_t fallback) {
        return static_cast<uint64_t>(node[key].integer(1, 1 << 20, fallback));
    };
    CaseSettings settings{.limits = {.time = in_seconds(node["time_limit"].real().value_or(1)),
                                     .memory = mebibytes(amount("memory", 2048)),
                                     .output = mebibytes(amount("output", 8))}};
    problem.defaults = std::make_shared<const CaseSettings>(std::move(settings));
    if (node["code"]) problem.building.code_limit = kibibytes(amount("code", 128));
    problem.checking.time = std::chrono::seconds(amount("validation_time", 60));
    if (amount("validation_memory", 1) > 2048)
        refuse(node["validation_memory"], "more than 2048 MiB for a validator");
    if (amount("compilation_memory", 1) > 2048)
        refuse(node["compilation_memory"], "more than 2048 MiB for a compiler");
    if (amount("compilation_time", 1) > 60) refuse(node["compilation_time"], "more than 60 s for a compiler");
    if (node["time_limit"]) return;
    const Yaml multiplier =
        is_legacy ? node["time_multiplier"] : node["time_multipliers"]["ac_to_time_limit"];
    problem.derived_time_limit = {multiplier.factor().value_or(is_legacy ? 5 : 2),
                                  in_seconds(node["time_resolution"].real().value_or(1))};
}

void read_domjudge(const KattisPackage& package, Problem& problem) {
    const auto set_time = [&](const fs::path& file, std::string_view text) {
        const double seconds = parse_real(trim(text)).value_or(0);
        if (seconds <= 0)
            package.diagnostics.push_back({file, 0, fmt::format("'{}' is not a time limit", trim(text)),
                                           "write it in seconds, like 1.5"});
        auto settings = std::make_shared<CaseSettings>(*problem.defaults);
        settings->limits.time = in_seconds(seconds);
        problem.defaults = std::move(settings);
        problem.derived_time_limit.reset();
    };
    const fs::path ini = package.folder / "domjudge-problem.ini";
    const std::string text = fs::exists(ini) ? normalize_text(read_file(ini)) : "";
    for (const auto line : split(text, '\n')) {
        const size_t equals = line.find('=');
        if (equals == std::string_view::npos) continue;
        const std::string key = lowercase(trim(line.substr(0, equals)));
        std::string_view value = trim(line.substr(equals + 1));
        if (value.size() >= 2 && contains("'\"", value.substr(0, 1)))
            value = value.substr(1, value.size() - 2);
        if (key == "name") problem.title = value;
        if (key == "timelimit") set_time(ini, value);
        if ((key == "special_run" || key == "special_compare") && !value.empty()) {
            package.diagnostics.push_back({ini, 0,
                                           key + " is not supported: it names a script on a DOMjudge server",
                                           "put the script into the package as its output validator"});
        }
    }
    if (const fs::path file = package.folder / ".timelimit"; fs::exists(file))
        set_time(file, normalize_text(read_file(file)));
}

void read_constants(const Yaml& node, KattisPackage& package) {
    for (const auto& [name, value] : node.entries()) {
        const std::string plain = (value.is_map() ? value.required("value") : value).text();
        package.constants["{{" + name.text() + "}}"] = package.constants["{{" + name.text() + ".value}}"] =
            plain;
        if (!value.is_map()) continue;
        for (const auto& [variant, text] : value.entries())
            package.constants["{{" + name.text() + "." + variant.text() + "}}"] = text.text();
    }
}

std::optional<Tool> find_output_validator(const KattisPackage& package) {
    fs::path folder = package.folder / "output_validator";
    const bool is_program = fs::is_directory(folder);
    const auto found = KattisPackage::entries(is_program ? folder : folder += "s");
    if (found.empty()) return std::nullopt;
    if (found.size() > 1 && !is_program)
        package.diagnostics.push_back({folder, 0, "more than one output validator is not supported",
                                       "keep one, and put its files into one folder"});
    return Tool{
        package.program(found.size() == 1 && !is_one_of(found[0].filename().string(), "run build") ? found[0]
                                                                                                   : folder),
        Protocol::kattis};
}

void read_input_validators(const KattisPackage& package, Problem& problem) {
    for (const char* folder : {"input_validators", "input_format_validators"}) {
        for (const auto& path : KattisPackage::entries(package.folder / folder)) {
            if (is_one_of(extension_of(path), ".h .hpp .md .txt")) continue;
            if (!is_one_of(extension_of(path), ".ctd .viva")) {
                problem.validation.validators.push_back({package.program(path), Protocol::kattis});
                continue;
            }
            problem.origin.notes.push_back(fmt::format(
                "the input validator {} is in Checktestdata or VIVA, which the judge does not run",
                path.filename().string()));
            problem.validation.skips_some = true;
        }
    }
}

void read_included(const KattisPackage& package, Problem& problem) {
    auto settings = std::make_shared<CaseSettings>(*problem.defaults);
    for (const auto& folder : KattisPackage::entries(package.folder / "include")) {
        const std::string code = folder.filename();
        Driver& driver = problem.building.drivers[code == "default" ? "" : language_of_kattis(code)];
        driver.files.clear();
        for (const auto& file : files_at(folder)) {
            driver.files.push_back({file.name, Blob(package.with_constants(file.content.text()))});
            // They are in the working folder too, where a program may open them.
            settings->extra_files.push_back(driver.files.back());
            if (is_one_of(file.name, "main.py __main__.py Main.java main.js main.rs"))
                driver.entry = file.name;
        }
    }
    problem.defaults = std::move(settings);
}

}  // namespace

std::string KattisPackage::with_constants(std::string text) const {
    for (const auto& [sequence, value] : constants) text = replace_all(text, sequence, value);
    return text;
}

Yaml KattisPackage::yaml(const fs::path& file) const {
    if (!fs::is_regular_file(file)) return {};
    return constants.empty() ? Yaml::load(file, diagnostics)
                             : Yaml::parse(with_constants(read_file(file)), file, diagnostics);
}

ProgramSource KattisPackage::program(const fs::path& path) const {
    ProgramSource source{.name = path.lexically_relative(folder), .path = path};
    const auto files = files_at(path);
    bool changed = false;
    for (const auto& file : files) {
        const std::string text = file.content.text();
        if (extension_of(file.name) == ".py2" ||
            (text.starts_with("#!") && contains(first_line(text), "python2")))
            source.language = "python2";
        source.files.push_back({file.name, Blob(with_constants(text))});
        changed = changed || source.files.back().content.text() != text;
    }
    if (!changed) source.files.clear();
    return source;
}

std::vector<fs::path> KattisPackage::entries(const fs::path& folder) {
    auto found = list_folder(folder);
    std::erase_if(found, [](const fs::path& path) {
        return path.filename().native().starts_with('-') || path.native().ends_with('~');
    });
    std::sort(found.begin(), found.end());
    return found;
}

std::string language_of_kattis(const std::string& code) {
    return code == "python3" ? "python" : code == "bash" ? "shell" : code;
}

Problem read_kattis(const fs::path& folder, Diagnostics& diagnostics) {
    KattisPackage package{folder, diagnostics};
    const Yaml root = package.yaml(folder / "problem.yaml");
    root.allow_keys({"problem_format_version",
                     "type",
                     "name",
                     "uuid",
                     "version",
                     "author",
                     "credits",
                     "source",
                     "source_url",
                     "license",
                     "rights_owner",
                     "embargo_until",
                     "limits",
                     "keywords",
                     "languages",
                     "allow_file_writing",
                     "constants",
                     "validation",
                     "validator_flags",
                     "grading",
                     "scoring"});
    const std::string version = root["problem_format_version"].text("legacy");
    package.is_legacy = version.starts_with("legacy");
    if (!package.is_legacy && !version.starts_with("2023-07") && !version.starts_with("2025-09"))
        refuse(root["problem_format_version"], "the format version " + version);

    std::vector<std::string> type = root["type"].words();
    for (const auto& word : type) {
        if (!is_one_of(word, "pass-fail scoring interactive multi-pass"))
            refuse(root["type"], "the problem type " + word);
    }
    for (const auto& word : root["validation"].words()) {
        if (!is_one_of(word, "default custom score interactive multi-pass"))
            refuse(root["validation"], "the validation " + word);
        type.push_back(word);
    }
    package.is_scored = has(type, "scoring");
    package.validator_scores = has(type, "score");
    for (const char* key : {"grading", "scoring"}) {
        if (root[key]["objective"].text("max") != "max")
            refuse(root[key]["objective"], "a score that is to be minimised");
    }
    if (fs::exists(folder / "static_validator"))
        diagnostics.push_back({folder / "static_validator", 0, "a static validator is not supported",
                               "remove it to judge by the cases alone"});

    Problem problem;
    problem.reference_checks_answers = false;
    const Yaml name = root["name"];
    problem.title = !name.is_map()                         ? name.text()
                    : name["en"] || name.entries().empty() ? name["en"].text()
                                                           : name.entries()[0].value.text();
    for (const auto& code : root["languages"].words()) {
        if (code != "all") problem.building.allowed_languages.push_back(language_of_kattis(code));
    }
    read_kattis_limits(root["limits"], package.is_legacy, problem);
    read_domjudge(package, problem);
    read_constants(root["constants"], package);
    if (has(type, "multi-pass"))
        problem.checking.passes = static_cast<int>(root["limits"]["validation_passes"].integer(2, 100, 2));

    const bool needs_validator = has(type, "custom") || has(type, "interactive") || has(type, "multi-pass");
    auto validator = needs_validator || !package.is_legacy ? find_output_validator(package) : std::nullopt;
    if (needs_validator && !validator)
        diagnostics.push_back({folder / "problem.yaml", 0,
                               "this problem needs an output validator, and has none",
                               "put one into output_validator/"});
    (has(type, "interactive") ? problem.checking.interactor : problem.checking.checker) =
        std::move(validator);
    read_input_validators(package, problem);
    read_included(package, problem);
    read_kattis_data(package, root["validator_flags"].words(), problem);
    read_kattis_submissions(package, problem);
    return problem;
}

}  // namespace judge
