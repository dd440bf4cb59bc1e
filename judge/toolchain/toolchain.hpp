// Turns sources into programs that the sandbox can start.
#pragma once

#include <mutex>

#include "base/store.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/sources.hpp"

namespace judge {

/// Runs a command in the caller's sandbox.
using Runner = std::function<RunResult(const Command&)>;

struct Program {
    std::string name;
    Language language;       ///< With the problem's settings applied.
    std::string key;         ///< Of everything that decides what it does.
    std::string source_key;  ///< Of its files alone: the same on every machine.
    fs::path folder;
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    std::vector<std::string> readable;
    Bytes static_size;             ///< Of its global arrays, touched or not.
    bool reopens_streams = false;  ///< Its source calls freopen().

    /// `limits` as they apply to this language.
    Limits adjusted(Limits limits) const;
    /// To run it within `limits`, which are not yet adjusted.
    Command command(const Limits& limits, const std::vector<std::string>& extra_arguments = {}) const;
};

struct Build {
    std::shared_ptr<const Program> program;  ///< Null if it does not compile.
    std::string errors;
};

enum class Flavor {
    normal,
    sanitized,
};

/// Safe to share between threads.
class Toolchain {
public:
    explicit Toolchain(Store& store) : store_(store), secrets_{store.folder()} {}

    const LanguageTable& languages() const { return languages_; }
    /// Keeps a path from every program built later, even if it lies within a toolchain's prefix.
    void hide(const fs::path& secret);
    /// Announces a build to come, so that headers that many programs share are compiled once.
    void expect(const Sources& sources, const Problem& problem, size_t copies = 1);

    /// Throws Fault if the toolchain is missing or broken.
    Build build(const std::string& name, const Sources& sources, const Problem& problem, const Runner& run,
                Flavor flavor = Flavor::normal);
    /// Changes whenever build() might give another program. Throws MissingToolchain.
    std::string key_of(const Sources& sources, const Problem& problem, Flavor flavor = Flavor::normal);
    /// Changes whenever the program, or the terms on which it runs, might.
    std::string behaviour_key(const Sources& sources, const Problem& problem);
    /// Why this machine cannot build the program for want of its language, or "".
    std::string why_unavailable(const ProgramSource& source, const Problem& problem);
    const Installation& installation(const Language& language);
    /// The language's smallest program, which prints "ok".
    static Sources sample_of(const LanguageTable& table, const Language& language);

private:
    /// One thread at a time works on a key; the others then find its result.
    struct Slot {
        std::mutex mutex;
        std::optional<Installation> installation;
        std::optional<std::string> failure;
        size_t expected = 0;
    };
    Slot& slot(const std::string& key);
    std::vector<std::string> grants(std::vector<fs::path> paths, const std::vector<fs::path>& more);
    /// Returns the compiler's complaint, or nothing once the build is in the store under `key`.
    std::optional<std::string> compile(const std::string& key, const Language& language,
                                       const Sources& sources, const fs::path& header, const Runner& run);
    fs::path precompiled_header(const Language& language, const Sources& sources, const Runner& run);

    Store& store_;
    LanguageTable languages_;
    std::mutex mutex_;
    std::vector<fs::path> secrets_;
    std::map<std::string, Slot> slots_;
    std::map<std::vector<fs::path>, std::vector<std::string>> resolved_;
};

}  // namespace judge
