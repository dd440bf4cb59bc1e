#include "pool/pool.hpp"

#include <sched.h>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "base/interrupt.hpp"

namespace judge {
namespace {

/// What the threads of one run_in_parallel() share.
class TaskQueue {
public:
    TaskQueue(size_t count, const PoolTask& task, const std::function<void(size_t)>& on_done)
        : count_(count), task_(task), on_done_(on_done), failed_index_(count) {}

    void work(size_t thread) {
        for (size_t index = next_++; index < count_; index = next_++) {
            try {
                throw_if_interrupted();
                task_(thread, index);
            } catch (...) {
                note_failure(index);
            }
            note_done();
        }
    }

    /// Call it once every thread has ended.
    void rethrow_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    void note_failure(size_t index) {
        next_ = count_;
        const std::lock_guard lock(mutex_);
        if (index > failed_index_) return;
        failed_index_ = index;
        failure_ = std::current_exception();
    }

    void note_done() {
        if (!on_done_) return;
        const std::lock_guard lock(mutex_);
        on_done_(++done_);
    }

    size_t count_;
    const PoolTask& task_;
    const std::function<void(size_t)>& on_done_;
    std::atomic<size_t> next_ = 0;

    std::mutex mutex_;
    size_t done_ = 0;
    size_t failed_index_;
    std::exception_ptr failure_;
};

}  // namespace

void run_in_parallel(size_t count, size_t threads, const PoolTask& task,
                     const std::function<void(size_t)>& on_done) {
    TaskQueue queue(count, task, on_done);
    {
        std::vector<std::jthread> others;
        for (size_t thread = 1; thread < std::min(threads, count); ++thread) {
            others.emplace_back([&queue, thread] { queue.work(thread); });
        }
        queue.work(0);
    }
    throw_if_interrupted();
    queue.rethrow_failure();
}

size_t usable_cores() {
    cpu_set_t cores;
    if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
    return static_cast<size_t>(CPU_COUNT(&cores));
}

}  // namespace judge
