#include "sandbox/helper/supervise.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/referee.hpp"
#include "sandbox/helper/scratch.hpp"
#include "sandbox/helper/spawn.hpp"

namespace judge::helper {
namespace {

/// Bounds the overshoot of a limit to a few megabytes and milliseconds.
constexpr auto sampling_period = 5ms;
/// A starved program gets at most this many times its wall limit.
constexpr int starvation_allowance = 4;

Duration to_duration(timeval time) {
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

bool overfills_scratch(const Place& place, const Resources& resources, Bytes nameless) {
    const FolderUse use = is_clean(place.on_disk) ? FolderUse{} : measure_folder(place.on_disk);
    return use.size + nameless > resources.scratch || use.files > protocol::most_scratch_files;
}

Stop check_limits(const ProcessGroup& group, const Place& place, const Resources& resources, Duration elapsed,
                  Usage& usage) {
    const auto sample = group.sample();
    usage.cpu = std::max(usage.cpu, sample.cpu);
    usage.memory = std::max(usage.memory, sample.resident);
    if (sample.resident > resources.memory) return Stop::memory;
    if (sample.cpu > resources.cpu) return Stop::cpu;
    if (!place.on_disk.empty() && overfills_scratch(place, resources, group.nameless_files(place.on_disk)))
        return Stop::scratch;
    if (elapsed <= resources.wall) return Stop::none;
    const Duration starvation = group.starvation();
    return elapsed - starvation > resources.wall || elapsed > resources.wall * starvation_allowance
               ? Stop::wall
               : Stop::none;
}

/// Kills what is left of the group and adds up what it used.
void reap(pid_t leader, Usage& usage) {
    privileged(SYS_kill, -leader, SIGKILL);
    privileged(SYS_kill, leader, SIGKILL);
    Duration cpu{};
    int status = 0;
    rusage used{};
    const auto add_up = [&] {
        cpu += to_duration(used.ru_utime) + to_duration(used.ru_stime);
        usage.memory = std::max(usage.memory, kibibytes(static_cast<uint64_t>(used.ru_maxrss)));
    };
    checked(::wait4(leader, &usage.wait_status, 0, &used), "wait");
    add_up();
    while (::wait4(-leader, &status, __WALL, &used) > 0) add_up();
    usage.cpu = std::max(usage.cpu, cpu);
}

}  // namespace

void send_reply(const protocol::Reply& reply) {
    ::send(protocol::socket_descriptor, &reply, sizeof reply, MSG_NOSIGNAL);
}

Usage supervise(Job& job, Confinement& confinement, int listener) {
    const Place place = confinement.prepare(job);
    const auto start = Clock::now();
    const Child child = spawn(job, place, confinement);
    const bool may_have_children = job.resources.processes > 1 || listener < 0;
    Usage usage;
    Duration reported_cpu{};
    const auto report_progress = [&] {
        reported_cpu = usage.cpu;
        if (may_have_children)
            send_reply({.kind = protocol::Reply::Kind::running, .process_group = child.pid, .usage = usage});
    };
    report_progress();
    usage.exec_error = child.exec_error;
    const ProcessGroup group(child.pid, may_have_children);
    Referee referee(listener, job, place, group, usage);
    std::array<pollfd, 3> events{
        {{child.pidfd.get(), POLLIN, 0}, {protocol::socket_descriptor, POLLIN, 0}, {listener, POLLIN, 0}}};
    for (auto next_sample = start + sampling_period; usage.stop == Stop::none;) {
        ::poll(events.data(), events.size(), sampling_period.count());
        if (events[0].revents != 0) break;
        if (events[1].revents != 0) {
            usage.stop = Stop::requested;  // Or the judge is gone; the main loop finds out which.
            break;
        }
        if ((events[2].revents & POLLIN) != 0) referee.answer_next_call();
        if (Clock::now() < next_sample) continue;
        usage.stop = check_limits(group, place, job.resources, elapsed_since(start), usage);
        if (usage.cpu > reported_cpu + 200ms) report_progress();
        next_sample = Clock::now() + sampling_period;
    }
    usage.wall = elapsed_since(start);
    if (usage.stop != Stop::none) usage.starvation = group.starvation();
    usage.starved = usage.starvation > job.resources.wall / 4;
    reap(child.pid, usage);
    const bool overfilled = !place.on_disk.empty() && overfills_scratch(place, job.resources, {});
    if (usage.stop == Stop::none && overfilled) usage.stop = Stop::scratch;
    return usage;
}

}  // namespace judge::helper
