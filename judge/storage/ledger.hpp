// The database in a grading folder: what each program did, and what each student last got.
//
// Each result is committed as it comes, so a kill loses only running work. Each carries a checksum, and one
// that fails it is simply absent. So damage to the ledger costs time, and never a point.
//
// Release 1.0 kept its results in the table `results`, under keys that missed things. That table is left as
// it is, and never read. Its totals are read.
#pragma once

#include "storage/database.hpp"
#include "storage/record.hpp"

namespace judge {

/// Safe to share between threads. Only one judge can have it open.
class Ledger {
public:
    using Totals = std::map<std::string, std::string>;

    /// Sets a damaged file aside, and starts a new one. Throws UserError if another judge is grading into the
    /// folder, or a newer one made it.
    explicit Ledger(const fs::path& folder);
    static fs::path file_in(const fs::path& folder) { return folder / "results.sqlite"; }

    /// Where the damaged file now is, if there was one.
    const std::optional<fs::path>& set_aside() const { return set_aside_; }

    bool has(const Key& program);
    std::optional<StoredResult> find(const Key& program);
    void store(const Key& program, const StoredResult& stored);

    /// By student, as last reported.
    Totals totals();
    void replace_totals(const Totals& totals);

private:
    void open(const fs::path& file);

    std::unique_ptr<Database> database_;
    std::optional<fs::path> set_aside_;
};

}  // namespace judge
