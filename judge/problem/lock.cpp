#include "problem/lock.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/yaml.hpp"

namespace judge {

fs::path lock_file_of(const Problem& problem) {
    if (problem.origin.unpacked) return {};
    return problem.origin.file.empty() ? problem.origin.folder / "judge.lock"
                                       : fs::path(problem.origin.file).replace_extension(".lock");
}

void write_lock(const fs::path& file, const std::vector<TestCase>& cases) {
    std::string text =
        "# SHA-256 of each case's input and answer. 'judge verify --update' rewrites this file.\n"
        "format: 1\ncases:\n";
    for (const TestCase& test : cases)
        text +=
            fmt::format("  {}: [{}, {}]\n", yaml_quote(test.name), test.input.digest(), test.answer.digest());
    write_atomically(file, text);
}

std::vector<std::string> compare_with_lock(const fs::path& file, const std::vector<TestCase>& cases) {
    Diagnostics mistakes;
    const Yaml root = Yaml::load(file, mistakes);
    root.allow_keys({"format", "cases"});
    if (root["format"].text("1") != "1")
        root["format"].error("this judge reads format 1 only", "install a newer judge");
    std::map<std::string, std::vector<std::string>> locked;
    for (const auto& [name, hashes] : root["cases"].entries()) {
        auto& pair = locked[name.text()] = hashes.texts();
        if (pair.size() != 2) hashes.error("a case needs two hashes", "rewrite the file with --update");
    }
    if (!mistakes.empty()) throw UserError(mistakes);

    std::vector<std::string> differences;
    for (const TestCase& test : cases) {
        const auto entry = locked.extract(test.name);
        if (!entry)
            differences.push_back(test.name + " is new");
        else if (lowercase(entry.mapped()[0]) != test.input.digest())
            differences.push_back(test.name + " has another input");
        else if (lowercase(entry.mapped()[1]) != test.answer.digest())
            differences.push_back(test.name + " has another answer");
    }
    for (const auto& [name, hashes] : locked) differences.push_back(name + " is gone");
    return differences;
}

}  // namespace judge
