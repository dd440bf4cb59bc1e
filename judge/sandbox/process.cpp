// The one file that includes Boost.Process, which is slow to compile.
#include "sandbox/process.hpp"

#include <fcntl.h>

// Boost's own test for vfork predates current C libraries.
#define BOOST_POSIX_HAS_VFORK 1
#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/posix.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
namespace bp = boost::process;
#endif

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

struct ChildStreams {
    int input;
    int output;
    int errors;
};

Fd open_null() {
    return Fd(::open("/dev/null", O_RDWR | O_CLOEXEC));
}

/// By vfork, which is safe beside threads and costs the same however large the judge has grown.
bp::child launch(const fs::path& program, const std::vector<std::string>& arguments, ChildStreams streams) {
    // Boost's own argument handling strips quotes, so the command line is set directly.
    std::vector<std::string> words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> line;
    line.reserve(words.size() + 1);
    for (auto& word : words) line.push_back(word.data());
    line.push_back(nullptr);
    const auto prepare = [&](auto& executor) {
        executor.exe = line[0];
        executor.cmd_line = line.data();
    };
    try {
        return bp::child(bp::extend::on_setup(prepare), bp::posix::use_vfork,
                         bp::posix::fd.bind(STDIN_FILENO, streams.input),
                         bp::posix::fd.bind(STDOUT_FILENO, streams.output),
                         bp::posix::fd.bind(STDERR_FILENO, streams.errors));
    } catch (const std::system_error& error) {
        throw Fault("cannot start " + program.string() + ": " + error.code().message());
    }
}

}  // namespace

struct HelperProcess::Handle {
    bp::child child;
};

HelperProcess::HelperProcess(const fs::path& program, const std::vector<std::string>& arguments, int socket) {
    const Fd null = open_null();
    const ChildStreams streams{.input = socket, .output = null.get(), .errors = null.get()};
    handle_ = std::make_unique<Handle>(Handle{launch(program, arguments, streams)});
}

HelperProcess::~HelperProcess() {
    std::error_code ignored;
    handle_->child.wait(ignored);
}

ToolOutput run_tool(const fs::path& program, const std::vector<std::string>& arguments, bool show_errors) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("make a pipe");
    const Fd reading(ends[0]);
    Fd writing(ends[1]);
    const Fd null = open_null();
    const int errors = show_errors ? STDERR_FILENO : null.get();
    bp::child child =
        launch(program, arguments, {.input = null.get(), .output = writing.get(), .errors = errors});
    writing.close();

    std::string text;
    read_chunks(reading.get(), [&](std::string_view chunk) { text += chunk; });
    child.wait();
    return {.succeeded = child.native_exit_code() == 0, .text = std::move(text)};
}

std::vector<fs::path> search_path(const std::string& name) {
    std::vector<fs::path> found;
    // As in a shell, a name with a slash is a path already.
    const std::string path = contains(name, "/") ? "." : environment("PATH");
    for (const auto folder : split(path, ':')) {
        const fs::path program = fs::path(folder) / name;
        const bool can_run = ::access(program.c_str(), X_OK) == 0 && fs::is_regular_file(program);
        if (can_run) found.push_back(fs::absolute(program).lexically_normal());
    }
    return found;
}

}  // namespace judge
