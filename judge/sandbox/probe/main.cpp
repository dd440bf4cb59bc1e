// Tries one small, harmless misdeed for `judge doctor`, and exits with 0 if it worked.
#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string_view>
#include <vector>

namespace {

bool connect_to_loopback(long port) {
    const sockaddr_in address{AF_INET, htons(static_cast<uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    return ::connect(::socket(AF_INET, SOCK_STREAM, 0), reinterpret_cast<const sockaddr*>(&address),
                     sizeof address) == 0;
}

bool start_child() {
    const pid_t child = ::fork();
    if (child == 0) ::_exit(0);
    return child > 0;
}

bool attempt(std::string_view action, const char* target) {
    const long number = std::strtol(target, nullptr, 10);
    if (action == "read") return ::open(target, O_RDONLY) >= 0;
    if (action == "write") return ::open(target, O_WRONLY | O_CREAT, 0600) >= 0;
    if (action == "chmod") return ::chmod(target, 0600) == 0;
    if (action == "connect") return connect_to_loopback(number);
    if (action == "signal") return ::kill(static_cast<pid_t>(number), 0) == 0;
    if (action == "fork") return start_child();
    if (action == "alter-input") return ::write(::open("/dev/stdin", O_WRONLY), "x", 1) == 1;
    if (action == "sleep") return ::sleep(2) == 0;
    if (action == "allocate") {
        const std::vector<char> block(size_t{128} << 20U, 'x');
        return ::write(STDOUT_FILENO, &block.back(), 1) == 1 && ::sleep(1) == 0;
    }
    if (action == "print") {
        const std::vector<char> block(size_t{4} << 20U, 'x');
        return ::write(STDOUT_FILENO, block.data(), block.size()) > 0;
    }
    while (action == "spin" && std::clock() < CLOCKS_PER_SEC) {
    }
    return true;
}

}  // namespace

int main(int count, char** arguments) {
    return count == 3 && attempt(arguments[1], arguments[2]) ? 0 : 1;
}
