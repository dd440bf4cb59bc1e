// Parts between "|" become the files of a package; the first byte picks the format.
#include "base/text.hpp"
#include "problem/load.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    using namespace judge;
    static const std::vector<std::vector<std::string>> formats{
        {"judge.yaml"},
        {"config.yaml"},
        {"config.yml"},
        {"problem.yaml", "data/secret/a/test_group.yaml", "data/secret/testdata.yaml",
         "submissions/submissions.yaml", "domjudge-problem.ini", "data/sample/1.yaml"}};
    if (size == 0) return 0;
    const auto& names = formats[data[0] % formats.size()];
    static const TemporaryFolder parent(fs::temp_directory_path());
    const fs::path folder = parent.path() / names[0];
    if (!fs::exists(folder)) {
        for (const std::string stem : {"1", "2-1", "data/sample/1", "data/secret/a/1", "data/secret/b/1"}) {
            for (const char* extension : {".in", ".ans"}) write_file(folder / (stem + extension), "1\n");
        }
        write_file(folder / "submissions/accepted/a.py", "");
    }
    const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
    // A judge.yaml may name any path, and the fuzzer should not wander through the machine.
    if (names[0] == "judge.yaml" && (contains(text, "/") || contains(text, "\\") ||
                                     contains(text, "extra_files") || contains(text, "drivers")))
        return 0;
    const auto parts = split(text, '|');
    for (size_t i = 0; i < names.size(); ++i) write_file(folder / names[i], i < parts.size() ? parts[i] : "");
    load_problem(folder, parent.path());
    return 0;
} catch (const judge::UserError&) {
    return 0;
}
