#include "grading/ledger.hpp"

#include <sqlite3.h>

#include "base/text.hpp"
#include "report/json.hpp"

namespace judge {

Ledger::Ledger(const fs::path& folder)
    : file_(fs::absolute(file_in(folder))), database_(nullptr, sqlite3_close) {
    fs::create_directories(folder);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(file_.c_str(), &opened);
    database_.reset(opened);
    if (status != SQLITE_OK) throw Fault("cannot open " + file_ + ": " + sqlite3_errstr(status));
    // With the lock held throughout, the log needs no shared memory, and so works on a network file system.
    for (const char* setting :
         {"PRAGMA locking_mode = EXCLUSIVE", "PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL"})
        execute(setting);
    const std::string version = execute("PRAGMA user_version")[0][0];
    if (version != "0" && version != "1")
        throw UserError(file_ + " was written by a newer judge",
                        "install that judge, or choose another --out");
    execute(
        "CREATE TABLE IF NOT EXISTS results (program TEXT PRIMARY KEY, result TEXT, fingerprints TEXT, "
        "search_key TEXT)");
    execute("CREATE TABLE IF NOT EXISTS totals (student TEXT PRIMARY KEY, total TEXT)");
    execute("PRAGMA user_version = 1");
}

std::vector<std::vector<std::string>> Ledger::execute(const char* statement,
                                                      const std::vector<std::string_view>& parameters) {
    const std::lock_guard lock(mutex_);
    sqlite3_stmt* prepared = nullptr;
    int status = sqlite3_prepare_v2(database_.get(), statement, -1, &prepared, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
    std::vector<std::vector<std::string>> rows;
    if (status == SQLITE_OK) {
        int index = 0;
        for (const auto parameter : parameters)
            sqlite3_bind_text64(prepared, ++index, parameter.data(), parameter.size(), nullptr, SQLITE_UTF8);
        while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
            auto& row = rows.emplace_back();
            for (int column = 0; column < sqlite3_column_count(prepared); ++column)
                row.emplace_back(reinterpret_cast<const char*>(sqlite3_column_text(prepared, column)));
        }
    }
    if (status == SQLITE_BUSY)
        throw UserError("another judge is grading into this folder", "wait for it, or choose another --out");
    if (status != SQLITE_DONE) throw Fault("cannot use " + file_ + ": " + sqlite3_errmsg(database_.get()));
    return rows;
}

std::optional<StoredResult> Ledger::find(const std::string& program) {
    const auto rows =
        execute("SELECT result, fingerprints, search_key FROM results WHERE program = ?", {program});
    if (rows.empty()) return std::nullopt;
    return StoredResult{parse_result(rows[0][0]), split_words(rows[0][1]), rows[0][2]};
}

void Ledger::store(const std::string& program, const StoredResult& stored) {
    execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)",
            {program, serialize_result(stored.result), join(stored.fingerprints, " "), stored.search_key});
}

std::map<std::string, std::string> Ledger::totals() {
    std::map<std::string, std::string> totals;
    for (const auto& row : execute("SELECT student, total FROM totals")) totals[row[0]] = row[1];
    return totals;
}

void Ledger::replace_totals(const std::map<std::string, std::string>& totals) {
    execute("BEGIN");
    execute("DELETE FROM totals");
    for (const auto& [student, total] : totals) execute("INSERT INTO totals VALUES (?, ?)", {student, total});
    execute("COMMIT");
}

}  // namespace judge
