// Tries one small, harmless misdeed for `judge doctor` or a test, and exits with 0 if it worked.
// Usage: judge-probe ACTION TARGET
#include <arpa/inet.h>
#include <fcntl.h>
#include <semaphore.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <vector>

namespace {

// Each is well beyond the limit that the probe is given, and harmless if the limit fails.
constexpr size_t much_memory = size_t{128} << 20U;
constexpr size_t much_output = size_t{4} << 20U;
constexpr unsigned long_sleep_seconds = 2;
constexpr std::clock_t long_spin = CLOCKS_PER_SEC;

constexpr mode_t owner_only = S_IRUSR | S_IWUSR;

bool connect_to_loopback(long port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<uint16_t>(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int socket = ::socket(AF_INET, SOCK_STREAM, 0);
    return ::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

bool start_child() {
    const pid_t child = ::fork();
    if (child == 0) ::_exit(0);
    return child > 0;
}

bool hold_memory() {
    const std::vector<char> block(much_memory, 'x');
    // Printing a byte of the block keeps the compiler from removing it.
    return ::write(STDOUT_FILENO, &block.back(), 1) == 1 && ::sleep(1) == 0;
}

bool print_much() {
    const std::vector<char> block(much_output, 'x');
    return ::write(STDOUT_FILENO, block.data(), block.size()) > 0;
}

bool spin() {
    while (std::clock() < long_spin) {
    }
    return true;
}

bool show_stack() {
    return std::printf("%p\n", __builtin_frame_address(0)) > 0;
}

/// Fails if one of that name exists, and leaves this one behind.
bool make_semaphore(const char* name) {
    return ::sem_open(name, O_CREAT | O_EXCL, owner_only, 1) != SEM_FAILED;
}

/// Any other action does nothing, and succeeds.
bool attempt(std::string_view action, const char* target) {
    const long number = std::strtol(target, nullptr, 10);
    if (action == "read") return ::open(target, O_RDONLY) >= 0;
    if (action == "write") return ::open(target, O_WRONLY | O_CREAT, owner_only) >= 0;
    if (action == "chmod") return ::chmod(target, owner_only) == 0;
    if (action == "connect") return connect_to_loopback(number);
    if (action == "signal") return ::kill(static_cast<pid_t>(number), 0) == 0;
    if (action == "fork") return start_child();
    if (action == "alter-input") return ::write(::open("/dev/stdin", O_WRONLY), "x", 1) == 1;
    if (action == "sleep") return ::sleep(long_sleep_seconds) == 0;
    if (action == "allocate") return hold_memory();
    if (action == "print") return print_much();
    if (action == "spin") return spin();
    if (action == "show-stack") return show_stack();
    if (action == "semaphore") return make_semaphore(target);
    return true;
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 3) return EXIT_FAILURE;
    return attempt(arguments[1], arguments[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
