// The database in a grading folder. Each result is committed as it comes, so a kill loses only running work.
#pragma once

#include <mutex>

#include "model/result.hpp"

struct sqlite3;

namespace judge {

struct StoredResult {
    SubmissionResult result;
    std::vector<std::string> fingerprints;  ///< Of each case.
    std::string search_key;                 ///< Under which a counterexample was looked for, if one was.
};

/// Safe to share between threads. Only one judge can have it open.
class Ledger {
public:
    /// Throws UserError if another judge is grading into the folder, or a newer one made it.
    explicit Ledger(const fs::path& folder);
    static fs::path file_in(const fs::path& folder) { return folder / "results.sqlite"; }

    bool has(const std::string& program) {
        return !execute("SELECT 1 FROM results WHERE program = ?", {program}).empty();
    }
    std::optional<StoredResult> find(const std::string& program);
    void store(const std::string& program, const StoredResult& stored);

    /// By student, as last reported.
    std::map<std::string, std::string> totals();
    void replace_totals(const std::map<std::string, std::string>& totals);

private:
    std::vector<std::vector<std::string>> execute(const char* statement,
                                                  const std::vector<std::string_view>& parameters = {});

    std::string file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
    std::mutex mutex_;
};

}  // namespace judge
