// One SQLite file, whose values are all text. The only place that includes SQLite's header.
#pragma once

#include <memory>
#include <mutex>

#include "base/error.hpp"
#include "base/files.hpp"

struct sqlite3;

namespace judge {

/// The file is not, or is no longer, a whole database.
class DamagedDatabase : public Fault {
public:
    using Fault::Fault;
};

/// Another process has the file open.
class BusyDatabase : public Fault {
public:
    using Fault::Fault;
};

/// Safe to share between threads. Its calls throw one of the above, or another Fault.
class Database {
public:
    using Row = std::vector<std::string>;

    explicit Database(const fs::path& file);

    /// Each ? in the statement takes a parameter. NULL comes back as "".
    std::vector<Row> execute(const char* statement, const std::vector<std::string_view>& parameters = {});

private:
    [[noreturn]] void fail(int status) const;

    std::string file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::mutex mutex_;
};

}  // namespace judge
