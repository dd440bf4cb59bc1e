// What the toolchain's unit tests share: programs made of a few lines, and a machine that only pretends to
// compile them.
#pragma once

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "runner/scripted_runner.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

/// Names and texts.
using Texts = std::vector<std::pair<std::string, std::string>>;

/// Whatever table the user has is left out.
inline const LanguageTable& built_in_table() {
    static const LanguageTable table{fs::path()};
    return table;
}

inline std::vector<NamedBlob> as_files(const Texts& texts) {
    std::vector<NamedBlob> files;
    for (const auto& [name, text] : texts) files.push_back({name, Blob(text)});
    return files;
}

/// Sorted, with spaces between.
inline std::string file_names(const Sources& sources) {
    std::vector<std::string> names;
    for (const NamedBlob& file : sources.files) names.push_back(file.name);
    std::ranges::sort(names);
    return join(names, " ");
}

inline std::string text_in(const Sources& sources, const std::string& name) {
    const NamedBlob* file = sources.find(name);
    return file == nullptr ? "(absent)" : file->content.text();
}

class Gathering : public testing::Test {
protected:
    fs::path at(const fs::path& name) const { return fs::canonical(folder_.path()) / name; }

    void write(const Texts& texts) const {
        for (const auto& [name, text] : texts) write_file(at(name), text);
    }

    Sources gather(const Texts& texts, Role role = Role::candidate) const {
        return gather_sources(built_in_table(), {.name = "it", .files = as_files(texts)}, role, problem);
    }

    /// A file or a folder that write() made.
    Sources load(const fs::path& name, Role role = Role::candidate) const {
        return gather_sources(built_in_table(), {.name = "it", .path = at(name)}, role, problem);
    }

    Problem problem;

private:
    TemporaryFolder folder_{fs::temp_directory_path()};
};

class Building : public Gathering {
protected:
    Building() {
        script.on_run = [this](const Execution& execution) { return on_compiler(execution); };
        restart();
    }

    /// As when the judge is run again: only the cache on disk remains.
    void restart(Tier tier = Tier::off) {
        toolchain.emplace(store, built_in_table(), tier, [this](const Language& language) {
            if (language.name == "rust") throw MissingToolchain("rust is not installed");
            return installation;
        });
    }

    Program describe(const Texts& texts, Flavor flavor = Flavor::normal) {
        return toolchain->describe("it", gather(texts), problem.building, flavor);
    }
    Compilation build(const Texts& texts) { return toolchain->build(describe(texts), runner); }
    size_t compiler_runs() const { return script.executions().size(); }

    /// A compiler's success.
    static Outcome compiled(const std::string& messages = "") {
        Outcome outcome = exiting(0, messages);
        outcome.files = {{"program", Blob("code")}};
        return outcome;
    }

    /// A compiler that works, but gives `outcome` for a source that holds "wrong".
    void fail_wrong_sources_with(const Outcome& outcome) {
        on_compiler = [outcome](const Execution& execution) {
            return contains(execution.files.at(0).content.text(), "wrong") ? outcome : compiled();
        };
    }

    std::function<Outcome(const Execution&)> on_compiler = [](const Execution&) { return compiled(); };
    Installation installation{.tool = "/pretend/tool", .bin = "/pretend", .identity = "1"};
    Script script;
    ScriptedRunner runner{script};
    Store store{at("cache")};
    std::optional<Toolchain> toolchain;
};

}  // namespace judge
