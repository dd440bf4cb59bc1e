// The Umpire decides when each party sees the end of its input, and when it is stopped.
//
// A clock alone cannot tell a slow program from a busy machine. So the clock only raises a suspicion. The
// Umpire then asks the helpers how their programs are doing, and acts on the answers. A dialogue that goes
// well never asks.
#include "sandbox/dialogue.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>

#include "base/interrupt.hpp"
#include "sandbox/inherited_limits.hpp"
#include "sandbox/relay.hpp"

namespace judge {
namespace {

/// How long a party gets to act on the other's last words, if that one did not end well.
constexpr auto grace = 150ms;
/// An interactor that is visibly busy with those words gets up to this long.
constexpr auto longest_grace = 1s;
constexpr auto time_between_inquiries = 20ms;

/// So many lines of answers to a candidate that has exited, over so many of its wall limits, are a flood.
constexpr size_t many_unheard_lines = 10;
constexpr int wall_limits_of_a_flood = 2;

// What it takes to overwhelm an interactor, and how recently it must have spoken if it has read everything.
constexpr size_t very_many_lines = 500;
constexpr Bytes very_many_bytes = kibibytes(64);
constexpr auto recently = 1s;

/// How long this thread has ever waited for a core. 0 if the kernel does not say.
Duration own_starvation() {
    const Fd file(::open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC));
    std::array<char, 128> text{};
    if (!file || ::read(file.get(), text.data(), text.size() - 1) <= 0) return {};
    char* second_field = nullptr;
    static_cast<void>(std::strtoll(text.data(), &second_field, 10));
    const std::chrono::nanoseconds waited(std::strtoll(second_field, nullptr, 10));
    return std::chrono::duration_cast<Duration>(waited);
}

bool passed_a_limit(const RunResult& run) {
    return run.stop != Stop::none && run.stop != Stop::requested;
}

bool has_reported(const Party& party) {
    return !party.running || party.box.progress().has_value();
}

/// Brings `progress` up to date with all that is known of the party.
void update_progress(Progress& progress, const Party& party) {
    if (party.running) {
        progress = party.box.progress().value_or(progress);
        return;
    }
    progress.cpu = party.result.cpu;
    progress.starvation = std::max(progress.starvation, party.result.starvation);
    progress.is_busy = false;
}

/// How things stood when the helpers were asked. Their answers are newer, which can only favour a program.
struct Inquiry {
    Clock::time_point time{};
    Duration silence{};
    bool grace_was_over = false;
    bool interactor_had_read_all = false;
};

class Umpire {
public:
    using Satisfaction = std::function<bool(const RunResult&)>;

    /// The limits are those that the caller asked for.
    Umpire(Party& candidate, const Resources& candidate_limits, Party& interactor,
           const Resources& interactor_limits, const Satisfaction& is_satisfied)
        : candidate_(candidate),
          interactor_(interactor),
          candidate_limits_(candidate_limits),
          interactor_limits_(interactor_limits),
          is_satisfied_(is_satisfied),
          relay_(candidate, interactor) {}

    Dialogue run() {
        while (candidate_.running || interactor_.running) {
            relay_.step();
            if (candidate_.running) {
                lines_heard_ = interactor_.lines_said;
                follow_interactors_end();
            }
            if (interactor_.running) follow_candidates_end();
            inquire();
        }
        return conclude();
    }

private:
    // What needs no inquiry

    void follow_interactors_end() {
        const bool may_stop = !interactor_.running && candidate_stop_ == Stop::none;
        if (may_stop && !is_satisfied_(interactor_.result)) stop_candidate(Stop::requested);

        if (!interactor_.silent_since || !candidate_.backlog.bytes().empty()) return;
        const bool has_exited = !interactor_.running && interactor_.result.exit_code().has_value();
        if (has_exited || elapsed_since(*interactor_.silent_since) > grace) candidate_.close_input();
    }

    void follow_candidates_end() {
        interactor_was_behind_ = !interactor_.backlog.bytes().empty();
        if (candidate_succeeded() && !interactor_was_behind_) show_candidates_end();
    }

    // Inquiries

    void inquire() {
        if (inquiry_ && has_reported(candidate_) && has_reported(interactor_)) {
            take_answers();
            act_on(*inquiry_);
            inquiry_.reset();
            last_inquiry_ = Clock::now();
        }
        if (inquiry_ || !has_suspicion() || elapsed_since(last_inquiry_) < time_between_inquiries) return;
        inquiry_ = Inquiry{.time = Clock::now(),
                           .silence = relay_.silence(),
                           .grace_was_over = is_grace_over(),
                           .interactor_had_read_all = !interactor_.has_unread_input()};
        if (candidate_.running) candidate_.box.ask_for_progress();
        if (interactor_.running) interactor_.box.ask_for_progress();
    }

    bool has_suspicion() const {
        return is_candidate_overdue(relay_.silence()) || is_grace_over() || is_flood() ||
               is_interactor_overdue(Clock::now());
    }

    void take_answers() {
        update_progress(candidate_progress_, candidate_);
        update_progress(interactor_progress_, interactor_);
        relay_starvation_ = own_starvation() - starvation_before_;
    }

    void act_on(const Inquiry& inquiry) {
        // Time before both programs had started is the helpers'.
        Duration silence = std::min(inquiry.silence, candidate_progress_.wall);
        if (interactor_.running) silence = std::min(silence, interactor_progress_.wall);

        if (is_candidate_overdue(silence)) {
            // A wait for a core or a disk that is still going on is in nobody's count.
            is_unsure_ = interactor_progress_.is_busy;
            stop_candidate(Stop::wall);
        } else if (inquiry.grace_was_over && is_grace_over()) {
            end_grace(inquiry);
        } else if (is_flood()) {
            flooded_ = true;
            cut_interactor_short();
        } else if (is_interactor_overdue(inquiry.time)) {
            stop_interactor(Stop::wall);
        }
    }

    /// The interactor may yet object to what a failed candidate said, and then that came first.
    void end_grace(const Inquiry& inquiry) {
        const bool has_caught_up = inquiry.interactor_had_read_all && !interactor_progress_.is_busy;
        if (!has_caught_up && time_since_candidate(inquiry.time) < longest_grace) return;

        if (candidate_.running) {
            // It has only closed its output, so all that it said counts.
            if (interactor_.backlog.bytes().empty()) show_candidates_end();
        } else if (!has_caught_up) {
            cut_interactor_short();
        } else if (candidate_.result.stop != Stop::none) {
            dismiss_interactor();
        } else {
            show_candidates_end();
        }
    }

    // Conditions, by the latest answers

    bool candidate_succeeded() const { return !candidate_.running && candidate_.result.exit_code() == 0; }
    bool candidate_failed() const { return !candidate_.running && !candidate_succeeded(); }
    bool interactor_is_free() const { return interactor_.running && interactor_stop_ == Stop::none; }

    Duration all_starvation() const {
        return candidate_progress_.starvation + interactor_progress_.starvation + relay_starvation_;
    }

    /// The time that the interactor has had from the candidate's falling silent until `time`.
    Duration time_since_candidate(Clock::time_point time) const {
        const auto passed = time - candidate_.silent_since.value_or(time);
        return std::chrono::duration_cast<Duration>(passed) - interactor_progress_.starvation;
    }

    bool is_candidate_overdue(Duration silence) const {
        if (!candidate_.running || candidate_stop_ != Stop::none) return false;
        return silence - interactor_progress_.cpu - all_starvation() > candidate_limits_.wall;
    }

    bool is_grace_over() const {
        if (!candidate_.silent_since || candidate_succeeded() || !interactor_is_free()) return false;
        const bool was_stopped = !candidate_.running && candidate_.result.stop != Stop::none;
        const bool is_settled = !interactor_.input_is_open() && !was_stopped;
        return !is_settled && elapsed_since(*candidate_.silent_since) > grace;
    }

    /// An interactor that reads a long final answer slowly says nothing meanwhile, and is left to it.
    bool is_flood() const {
        if (candidate_.running || !interactor_is_free()) return false;
        const size_t unheard_lines = interactor_.lines_said - lines_heard_;
        const Duration answering = time_since_candidate(interactor_.last_spoke);
        return candidate_succeeded() && unheard_lines >= many_unheard_lines &&
               answering > wall_limits_of_a_flood * candidate_limits_.wall;
    }

    bool is_interactor_overdue(Clock::time_point time) const {
        if (candidate_.running || !interactor_is_free()) return false;
        return time_since_candidate(time) > interactor_limits_.wall;
    }

    bool is_interactor_overwhelmed() const {
        const bool heard_very_much =
            candidate_.lines_said >= very_many_lines || candidate_.said >= very_many_bytes;
        if (!passed_a_limit(interactor_.result) || !heard_very_much) return false;
        const auto end = interactor_.silent_since.value_or(Clock::now());
        const bool was_answering = end - interactor_.last_spoke < recently;
        return was_answering || interactor_was_behind_ || interactor_.has_unread_input();
    }

    // Actions

    void stop_candidate(Stop reason) {
        candidate_stop_ = reason;
        candidate_.box.stop();
    }

    void stop_interactor(Stop reason) {
        interactor_stop_ = reason;
        interactor_.box.stop();
    }

    void show_candidates_end() {
        candidate_ended_first_ = true;
        interactor_.close_input();
    }

    void dismiss_interactor() {
        candidate_ended_first_ = true;
        stop_interactor(Stop::requested);
    }

    /// It had more to do, so on a quieter machine it might have objected.
    void cut_interactor_short() {
        was_cut_short_ = true;
        dismiss_interactor();
    }

    // The outcome

    /// `reason` is why the Umpire stopped the party, if it did.
    static void complete(RunResult& run, Stop reason, const Resources& limits) {
        if (run.stop == Stop::requested && reason != Stop::none) run.stop = reason;
        run.inherited_limit = limit_to_blame(run, limits);
        run.starved = run.starved || is_starved(run.starvation, limits.wall);
    }

    /// Makes a flood the candidate's failure, unless it has one of its own.
    void charge_for_flood() {
        candidate_ended_first_ = true;
        RunResult& run = candidate_.result;
        const bool has_own_failure = candidate_failed() && run.stop != Stop::requested;
        if (has_own_failure) return;
        run.stop = Stop::wall;
        run.wall += elapsed_since(candidate_.silent_since.value_or(Clock::now()));
    }

    /// Marks the runs as starved if a quieter machine might have given another outcome.
    /// It comes before charge_for_flood(): an interactor that ran out of CPU time would do so on any machine.
    void note_doubts() {
        const bool flood_was_timed = flooded_ && interactor_.result.stop == Stop::wall;
        const bool rests_on_time = candidate_.result.stop == Stop::wall || was_cut_short_ || flood_was_timed;
        if (rests_on_time) {
            take_answers();
            const bool was_slowed = is_unsure_ || is_starved(all_starvation(), candidate_limits_.wall);
            if (was_slowed) candidate_.result.starved = true;
        }
        const bool met_a_wall_limit = rests_on_time || interactor_.result.stop == Stop::wall;
        const bool was_resumed = resume_count() != resumes_before_;
        if (was_resumed || (met_a_wall_limit && relay_.was_paused())) {
            candidate_.result.starved = true;
            interactor_.result.starved = true;
        }
    }

    Dialogue conclude() {
        complete(candidate_.result, candidate_stop_, candidate_limits_);
        complete(interactor_.result, interactor_stop_, interactor_limits_);
        if (is_interactor_overwhelmed()) flooded_ = true;
        note_doubts();
        if (flooded_) charge_for_flood();
        return {.candidate = std::move(candidate_.result),
                .interactor = std::move(interactor_.result),
                .candidate_ended_first = candidate_ended_first_,
                .flooded = flooded_,
                .transcript = relay_.transcript()};
    }

    Party& candidate_;
    Party& interactor_;
    const Resources& candidate_limits_;
    const Resources& interactor_limits_;
    const Satisfaction& is_satisfied_;
    Relay relay_;
    const int resumes_before_ = resume_count();
    const Duration starvation_before_ = own_starvation();

    std::optional<Inquiry> inquiry_;  ///< While its answers are awaited.
    Clock::time_point last_inquiry_{};
    Progress candidate_progress_;
    Progress interactor_progress_;
    Duration relay_starvation_{};

    size_t lines_heard_ = 0;  ///< Said by the interactor while the candidate ran.
    bool interactor_was_behind_ = false;
    Stop candidate_stop_ = Stop::none;
    Stop interactor_stop_ = Stop::none;
    bool candidate_ended_first_ = false;
    bool flooded_ = false;
    bool was_cut_short_ = false;
    bool is_unsure_ = false;  ///< The interactor was busy when the candidate ran out of time.
};

Dialogue hold_dialogue(Sandbox& candidate_box, const Command& candidate, Sandbox& interactor_box,
                       const Command& interactor, const Umpire::Satisfaction& is_satisfied) {
    candidate_box.ensure_started();
    // The Umpire keeps the wall limits. The helpers' own are only a backstop.
    Command patient_candidate = candidate;
    patient_candidate.resources.wall = 2 * (candidate.resources.wall + interactor.resources.cpu);
    Command patient_interactor = interactor;
    patient_interactor.resources.wall += patient_candidate.resources.wall;

    Party interactor_party(Side::interactor, interactor_box, patient_interactor);
    Party candidate_party(Side::candidate, candidate_box, patient_candidate);
    return Umpire(candidate_party, candidate.resources, interactor_party, interactor.resources, is_satisfied)
        .run();
}

}  // namespace

Dialogue run_dialogue(Sandbox& candidate_box, const Command& candidate, Sandbox& interactor_box,
                      const Command& interactor, const std::function<bool(const RunResult&)>& is_satisfied) {
    try {
        return hold_dialogue(candidate_box, candidate, interactor_box, interactor, is_satisfied);
    } catch (...) {
        candidate_box.dismiss();
        interactor_box.dismiss();
        throw;
    }
}

}  // namespace judge
