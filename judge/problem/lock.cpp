#include "problem/lock.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "problem/format_version.hpp"

namespace judge {
namespace {

struct LockedCase {
    std::string input_digest;
    std::string answer_digest;
};

std::map<std::string, LockedCase> read_lock(const fs::path& file) {
    Diagnostics mistakes;
    const Yaml root = Yaml::load(file, mistakes);
    root.allow_keys({"format", "cases"});
    require_format_1(root);
    std::map<std::string, LockedCase> locked;
    for (const auto& [name, hashes] : root["cases"].entries()) {
        const auto digests = hashes.texts();
        if (digests.size() == 2) {
            locked[name.text()] = {.input_digest = lowercase(digests[0]),
                                   .answer_digest = lowercase(digests[1])};
        } else {
            hashes.error("a case needs two hashes", "rewrite the file with --update");
        }
    }
    if (!mistakes.empty()) throw UserError(mistakes);
    return locked;
}

}  // namespace

fs::path lock_file_of(const Problem& problem) {
    const ProblemOrigin& origin = problem.origin;
    if (origin.unpacked) return {};
    if (!origin.is_native()) return origin.folder / "judge.lock";
    return fs::path(origin.file).replace_extension(".lock");
}

void write_lock(const fs::path& file, const std::vector<TestCase>& cases) {
    std::string text =
        "# SHA-256 of each case's input and answer. 'judge verify --update' rewrites this file.\n"
        "format: 1\n"
        "cases:\n";
    for (const TestCase& test : cases) {
        text +=
            fmt::format("  {}: [{}, {}]\n", yaml_quote(test.name), test.input.digest(), test.answer.digest());
    }
    write_atomically(file, text);
}

std::vector<std::string> compare_with_lock(const fs::path& file, const std::vector<TestCase>& cases) {
    auto unmatched = read_lock(file);
    std::vector<std::string> differences;
    for (const TestCase& test : cases) {
        const auto locked = unmatched.extract(test.name);
        if (!locked) {
            differences.push_back(test.name + " is new");
        } else if (locked.mapped().input_digest != test.input.digest()) {
            differences.push_back(test.name + " has another input");
        } else if (locked.mapped().answer_digest != test.answer.digest()) {
            differences.push_back(test.name + " has another answer");
        }
    }
    for (const auto& [name, locked] : unmatched) differences.push_back(name + " is gone");
    return differences;
}

}  // namespace judge
