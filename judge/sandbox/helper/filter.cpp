// The program is assembled by hand: libseccomp takes longer to compile it than the judge takes to start.
#include "sandbox/helper/filter.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>

#include <cerrno>
#include <cstddef>

#include "sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

#if defined(__x86_64__)
constexpr uint32_t native_architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr uint32_t native_architecture = AUDIT_ARCH_AARCH64;
#else
#error "the sandbox supports x86-64 and AArch64"
#endif

/// Calls that touch only the caller, or files that the mounts or Landlock already guard.
constexpr uint32_t harmless_calls[] = {
    // Files
    SYS_read,
    SYS_write,
    SYS_readv,
    SYS_writev,
    SYS_pread64,
    SYS_pwrite64,
    SYS_preadv,
    SYS_pwritev,
    SYS_preadv2,
    SYS_pwritev2,
    SYS_lseek,
    SYS_close,
    SYS_close_range,
    SYS_dup,
    SYS_dup3,
    SYS_pipe2,
    SYS_fstat,
    SYS_newfstatat,
    SYS_statx,
    SYS_statfs,
    SYS_fstatfs,
    SYS_faccessat,
    SYS_faccessat2,
    SYS_readlinkat,
    SYS_getdents64,
    SYS_getcwd,
    SYS_chdir,
    SYS_fchdir,
    SYS_mkdirat,
    SYS_unlinkat,
    SYS_renameat,
    SYS_renameat2,
    SYS_ftruncate,
    SYS_fsync,
    SYS_fdatasync,
    SYS_umask,
    SYS_sendfile,
    SYS_splice,
    SYS_copy_file_range,
    SYS_fadvise64,
    // Memory
    SYS_brk,
    SYS_munmap,
    SYS_mprotect,
    SYS_mremap,
    SYS_madvise,
    SYS_msync,
    SYS_membarrier,
    SYS_get_mempolicy,
    SYS_mbind,
    // Threads and children
    SYS_futex,
    SYS_set_tid_address,
    SYS_set_robust_list,
    SYS_rseq,
    SYS_sched_yield,
    SYS_sched_getaffinity,
    SYS_sched_getparam,
    SYS_sched_getscheduler,
    SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
    SYS_execve,
    SYS_exit,
    SYS_exit_group,
    SYS_wait4,
    SYS_waitid,
    // Signals, time and waiting
    SYS_rt_sigaction,
    SYS_rt_sigprocmask,
    SYS_rt_sigreturn,
    SYS_rt_sigsuspend,
    SYS_rt_sigpending,
    SYS_rt_sigtimedwait,
    SYS_sigaltstack,
    SYS_restart_syscall,
    SYS_clock_gettime,
    SYS_clock_getres,
    SYS_clock_nanosleep,
    SYS_nanosleep,
    SYS_gettimeofday,
    SYS_times,
    SYS_getitimer,
    SYS_setitimer,
    SYS_timer_create,
    SYS_timer_settime,
    SYS_timer_gettime,
    SYS_timer_delete,
    SYS_timerfd_create,
    SYS_timerfd_settime,
    SYS_eventfd2,
    SYS_epoll_create1,
    SYS_epoll_ctl,
    SYS_epoll_pwait,
    SYS_ppoll,
    SYS_pselect6,
    // Only connected socket pairs exist.
    SYS_sendto,
    SYS_recvfrom,
    SYS_recvmsg,
    SYS_getsockname,
    SYS_getpeername,
    SYS_getsockopt,
    SYS_shutdown,
    // Facts
    SYS_getpid,
    SYS_getppid,
    SYS_gettid,
    SYS_getpgid,
    SYS_getsid,
    SYS_getuid,
    SYS_geteuid,
    SYS_getgid,
    SYS_getegid,
    SYS_getresuid,
    SYS_getresgid,
    SYS_getgroups,
    SYS_capget,
    SYS_getrlimit,
    SYS_setrlimit,
    SYS_getrusage,
    SYS_getpriority,
    SYS_getcpu,
    SYS_getrandom,
    SYS_sysinfo,
    SYS_uname,
#if defined(__x86_64__)
    // Older forms of the above
    SYS_stat,
    SYS_lstat,
    SYS_access,
    SYS_readlink,
    SYS_getdents,
    SYS_mkdir,
    SYS_rmdir,
    SYS_unlink,
    SYS_rename,
    SYS_creat,
    SYS_dup2,
    SYS_pipe,
    SYS_poll,
    SYS_select,
    SYS_pause,
    SYS_alarm,
    SYS_time,
    SYS_getpgrp,
    SYS_arch_prctl,
    SYS_epoll_create,
    SYS_epoll_wait,
    SYS_eventfd,
#endif
};

constexpr uint32_t allow = SECCOMP_RET_ALLOW;
constexpr uint32_t ask_helper = SECCOMP_RET_USER_NOTIF;
constexpr uint32_t fail_with(uint32_t error) {
    return SECCOMP_RET_ERRNO | error;
}
constexpr uint32_t pretend_success = fail_with(0);

/// Holds if one 32-bit word of the call, masked, equals `value`.
struct Test {
    uint32_t offset;
    uint32_t value;
    uint32_t mask = ~0U;
};

Test call(uint32_t number) {
    return {offsetof(seccomp_data, nr), number};
}
Test argument(uint32_t index, uint32_t value, uint32_t mask = ~0U) {
    return {static_cast<uint32_t>(offsetof(seccomp_data, args)) + 8 * index, value, mask};
}
Test upper_half(uint32_t index, uint32_t value) {
    return {argument(index, 0).offset + 4, value};
}

class FilterProgram {
public:
    FilterProgram() {
        emit(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch));
        emit(BPF_JMP | BPF_JEQ, native_architecture, 1, 0);
        emit(BPF_RET, SECCOMP_RET_KILL_PROCESS);
        emit(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr));
        size_t remaining = std::size(harmless_calls);
        for (const uint32_t number : harmless_calls) {
            --remaining;
            emit(BPF_JMP | BPF_JEQ, number, remaining, remaining == 0 ? 1 : 0);
        }
        emit(BPF_RET, allow);
    }

    /// The first rule whose tests all hold decides.
    void rule(std::initializer_list<Test> tests, uint32_t action) {
        size_t remaining = 0;
        for (const Test& test : tests) remaining += test.mask == ~0U ? 2 : 3;
        for (const Test& test : tests) {
            emit(BPF_LD | BPF_W | BPF_ABS, test.offset);
            if (test.mask != ~0U) emit(BPF_ALU | BPF_AND, test.mask);
            remaining -= test.mask == ~0U ? 2 : 3;
            emit(BPF_JMP | BPF_JEQ, test.value, 0, remaining + 1);
        }
        emit(BPF_RET, action);
    }

    sock_fprog finish() { return {static_cast<unsigned short>(code_.size()), code_.data()}; }

private:
    void emit(int operation, uint32_t operand, size_t if_true = 0, size_t if_false = 0) {
        code_.push_back({static_cast<uint16_t>(operation), static_cast<uint8_t>(if_true),
                         static_cast<uint8_t>(if_false), operand});
    }
    std::vector<sock_filter> code_;
};
static_assert(std::size(harmless_calls) < 256, "a jump reaches 255 instructions");

void add_open_rules(FilterProgram& program, uint32_t number, uint32_t flags) {
    // Early Landlock misses O_TRUNC without write access. The helper serves nameless files itself.
    constexpr uint32_t nameless = O_TMPFILE & ~O_DIRECTORY;
    program.rule({call(number), argument(flags, 0, O_TRUNC | nameless)}, allow);
    program.rule({call(number), argument(flags, O_WRONLY, O_ACCMODE | nameless)}, allow);
    program.rule({call(number), argument(flags, O_RDWR, O_ACCMODE | nameless)}, allow);
}

void add_file_rules(FilterProgram& program) {
    add_open_rules(program, SYS_openat, 2);
#if defined(__x86_64__)
    add_open_rules(program, SYS_open, 1);
#endif
    for (const uint32_t command : std::initializer_list<uint32_t>{F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD,
                                                                  F_GETFL, F_SETFL, F_GETLK, F_GETPIPE_SZ}) {
        program.rule({call(SYS_fcntl), argument(1, command)}, allow);
    }
    // Real locks on shared files would let two sandboxes signal to each other.
    for (const uint32_t command :
         std::initializer_list<uint32_t>{F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW}) {
        program.rule({call(SYS_fcntl), argument(1, command)}, pretend_success);
    }
    program.rule({call(SYS_flock)}, pretend_success);
    for (const uint32_t request : std::initializer_list<uint32_t>{FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
        program.rule({call(SYS_ioctl), argument(1, request)}, allow);
    }
}

/// Calls that runtimes try as a matter of course and can do without, so a refusal is not worth reporting.
void add_quiet_refusals(FilterProgram& program) {
    program.rule({call(SYS_ioctl)}, fail_with(ENOTTY));
    program.rule({call(SYS_prctl)}, fail_with(EINVAL));
    for (const uint32_t number :
         std::initializer_list<uint32_t>{SYS_clone3, SYS_openat2, SYS_io_uring_setup, SYS_pkey_alloc,
                                         SYS_sched_setaffinity, SYS_mincore}) {
        program.rule({call(number)}, fail_with(ENOSYS));
    }
    for (const uint32_t number :
         std::initializer_list<uint32_t>{SYS_fallocate, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr,
                                         SYS_listxattr, SYS_llistxattr, SYS_flistxattr}) {
        program.rule({call(number)}, fail_with(EOPNOTSUPP));
    }
    // How the C library looks for the name service cache.
    program.rule(
        {call(SYS_socket), argument(0, AF_UNIX), argument(1, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK)},
        fail_with(EACCES));
}

}  // namespace

uint64_t filter_pass() {
    static const uint64_t pass = [] {
        uint64_t random = 0;
        checked(::getrandom(&random, sizeof random, 0), "getrandom");
        return random;
    }();
    return pass;
}

Fd install_filter() {
    const auto low = static_cast<uint32_t>(filter_pass());
    const auto high = static_cast<uint32_t>(filter_pass() >> 32U);
    FilterProgram program;
    // The helper hears of mappings of 4 GiB or more, and of shared memory, which can hide from the resident
    // set.
    program.rule({call(SYS_mmap), argument(3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS)},
                 ask_helper);
    program.rule({call(SYS_mmap), upper_half(1, 0)}, allow);
    program.rule({call(SYS_mmap), argument(3, MAP_NORESERVE, MAP_NORESERVE)}, allow);
    program.rule({call(SYS_mmap), argument(2, 0, PROT_WRITE)}, allow);
    add_file_rules(program);
    program.rule({argument(5, low), upper_half(5, high)}, allow);
    program.rule({call(SYS_clone), argument(4, low), upper_half(4, high)}, allow);
    program.rule({call(SYS_prlimit64), argument(0, 0)}, allow);
    for (const uint32_t option :
         std::initializer_list<uint32_t>{PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_CAPBSET_READ}) {
        program.rule({call(SYS_prctl), argument(0, option)}, allow);
    }
    for (const uint32_t type : {SOCK_STREAM, SOCK_SEQPACKET}) {
        program.rule({call(SYS_socketpair), argument(0, AF_UNIX), argument(1, type, 0xF)}, allow);
    }
    add_quiet_refusals(program);
    program.rule({}, ask_helper);

    const sock_fprog code = program.finish();
    checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
    constexpr unsigned flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    return Fd(
        static_cast<int>(checked(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &code), "seccomp")));
}

}  // namespace judge::helper
