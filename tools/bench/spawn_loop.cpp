// The floor: spawn_loop COUNT JOBS INPUT PROGRAM [ARGUMENT...] starts the program COUNT times and reads its
// output, with no limits, confinement or comparison.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <string>
#include <thread>
#include <vector>

namespace {

bool run_once(const char* input, char** command) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, input, O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], 1);
    pid_t child = 0;
    const int error = posix_spawn(&child, command[0], &actions, nullptr, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    for (std::array<char, 65536> output; read(ends[0], output.data(), output.size()) > 0;) {
    }
    close(ends[0]);
    int status = 1;
    return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

int main(int count, char** arguments) {
    if (count < 5) return 2;
    std::atomic<int> left = std::stoi(arguments[1]);
    std::atomic<bool> failed = false;
    std::vector<std::jthread> jobs;
    for (int job = std::stoi(arguments[2]); job > 0; --job) {
        jobs.emplace_back([&] {
            while (left-- > 0) failed = !run_once(arguments[3], arguments + 4) || failed;
        });
    }
    jobs.clear();
    return failed ? 1 : 0;
}
