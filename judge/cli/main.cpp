// Prepares the process, runs the command, and turns each of the three kinds of failure into its exit status.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <clocale>
#include <csignal>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

namespace {

void prepare_process() {
    // A closed standard stream would otherwise be handed out as an ordinary descriptor.
    for (int stream = 0; stream < 3; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
    }
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
    // For libarchive's file names, whatever the user's locale.
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    judge::watch_signals();
}

void complain(std::string_view message) {
    static_cast<void>(std::fputs(fmt::format("judge: {}\n", judge::printable(message)).c_str(), stderr));
}

}  // namespace

int main(int count, char** arguments) {
    using namespace judge;
    prepare_process();
    try {
        const int status = cli::dispatch(count, arguments);
        throw_if_interrupted();
        return status;
    } catch (const UserError& error) {
        constexpr size_t most_shown = 100;
        const Diagnostics& mistakes = error.diagnostics();
        for (size_t i = 0; i < std::min(mistakes.size(), most_shown); ++i) complain(to_string(mistakes[i]));
        if (mistakes.size() > most_shown)
            complain(fmt::format("and {} more mistakes", mistakes.size() - most_shown));
        return cli::exit_usage;
    } catch (const std::exception& fault) {
        complain(fault.what());
        return cli::exit_fault;
    } catch (const Interrupted& interrupted) {
        // Dying of the signal tells a calling shell to stop too.
        static_cast<void>(std::raise(interrupted.signal));
        return 128 + interrupted.signal;
    }
}
