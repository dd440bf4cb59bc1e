#include "storage/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

namespace judge {
namespace {

Database::Row current_row(sqlite3_stmt* statement) {
    Database::Row row;
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
        row.emplace_back(text == nullptr ? "" : text);
    }
    return row;
}

}  // namespace

Database::Database(const fs::path& file) : file_(fs::absolute(file)), connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(file_.c_str(), &opened);
    connection_.reset(opened);
    if (status != SQLITE_OK) fail(status);
}

void Database::fail(int status) const {
    const std::string message = fmt::format("cannot use {}: {}", file_, sqlite3_errmsg(connection_.get()));
    if (status == SQLITE_BUSY) throw BusyDatabase(message);

    // The statements are fixed, so an error in one means that the tables are not as they were made.
    const bool is_damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR;
    if (is_damaged)
        throw DamagedDatabase(message + "\n  hint: delete it and grade again; it only saves time");
    // Damage to its header can also make a file read-only.
    throw Fault(message +
                "\n  hint: check that its disk has room, and that you may write there; or delete it");
}

std::vector<Database::Row> Database::execute(const char* statement,
                                             const std::vector<std::string_view>& parameters) {
    const std::lock_guard lock(mutex_);
    sqlite3_stmt* prepared = nullptr;
    int status = sqlite3_prepare_v2(connection_.get(), statement, -1, &prepared, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
    if (status != SQLITE_OK) fail(status);

    int index = 0;
    for (const std::string_view parameter : parameters) {
        sqlite3_bind_text64(prepared, ++index, parameter.data(), parameter.size(), nullptr, SQLITE_UTF8);
    }
    std::vector<Row> rows;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) rows.push_back(current_row(prepared));
    if (status != SQLITE_DONE) fail(status);
    return rows;
}

}  // namespace judge
