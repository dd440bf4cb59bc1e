// Runs programs under limits and reports facts about them. It knows no verdicts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "sandbox/process.hpp"
#include "sandbox/protocol.hpp"

namespace judge {

std::string to_string(Tier tier);

struct Command {
    std::vector<std::string> arguments{};    ///< The first is an absolute path.
    std::vector<std::string> environment{};  ///< NAME=value. Nothing is inherited; HOME and TMPDIR are added.
    std::vector<std::string> readable{};     ///< All that the program may read, from resolve_grants().
    fs::path folder{};                       ///< The working folder. If empty, a new and empty one.
    Resources resources{};
    Bytes output_limit = mebibytes(64);
};

struct RunResult : Usage {
    Blob output{};
    std::string error_head{};  ///< The start of standard error.
    std::string error_tail{};  ///< What followed; of very much, only the end.

    std::string errors() const { return error_head + error_tail; }
    /// Nothing if a signal or the sandbox ended the program.
    std::optional<int> exit_code() const;
    int signal() const;
    /// How it ended, in words: "exit code 3", "killed by SIGSEGV (invalid memory access)".
    std::string describe_end(const Resources& resources) const;
    /// The name of the first system call that the sandbox refused, or "".
    std::string refused_call_name() const;
};

/// The helper died or gave up. A new one starts with the next program.
class HelperLost : public Fault {
public:
    using Fault::Fault;
};

/// One helper process, which runs one program at a time.
class Sandbox {
public:
    /// Temporary files go below `scratch`. The helper starts when it is first needed.
    Sandbox(Tier tier, const fs::path& scratch);
    ~Sandbox() { dismiss(); }

    /// Throws HelperLost, with the reason, if this machine lacks the tier.
    void ensure_started();
    RunResult run(const Command& command, const Blob& input);

    // The steps of run(), for a caller that moves the streams itself.
    void start(const Command& command, std::array<int, 3> streams);
    /// Readable when collect() has news.
    int descriptor() const { return socket_.get(); }
    /// The program's usage if it has ended.
    std::optional<Usage> collect();
    void stop();
    /// The CPU time of the running program, which must be allowed children, as last reported.
    Duration cpu_so_far() const { return cpu_so_far_; }
    /// Ends the helper, and with it any program.
    void dismiss();

private:
    protocol::Reply receive();

    Tier tier_;
    fs::path scratch_;
    std::optional<TemporaryFolder> folder_;
    std::optional<HelperProcess> helper_;
    Fd socket_;
    int process_group_ = 0;
    Duration cpu_so_far_{};
};

}  // namespace judge
