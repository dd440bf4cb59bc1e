#include "sandbox/dialogue.hpp"

#include <sys/wait.h>

#include "base/interrupt.hpp"
#include "sandbox/streams.hpp"

namespace judge {
namespace {

/// How long the interactor gets to object to a failed candidate's last words before it sees them end.
constexpr auto grace = 150ms;
constexpr size_t longest_transcript = 4096;
/// A side that is this far ahead waits, as it would at a full pipe.
constexpr size_t most_pending = size_t{1} << 20U;

/// One of the two programs. The judge holds both ends of its input, so writing to it never fails.
struct Party {
    Party(Sandbox& sandbox, const Command& command, RunResult& run, char transcript_mark)
        : box(sandbox), result(run), output_limit(command.output_limit), mark(transcript_mark) {
        box.start(command, {input.reading.get(), output.writing.get(), errors.writing.get()});
        output.writing.close();
    }

    Sandbox& box;
    RunResult& result;
    Bytes output_limit;
    char mark;
    Pipe input{Pipe::Judge::writes};
    Pipe output{Pipe::Judge::reads};
    Pipe errors{Pipe::Judge::reads};
    std::string pending;  ///< Said by the other side, and not yet delivered.
    Bytes said;
    bool running = true;
    Deadline silent_since{};
};

class Relay {
public:
    Relay(Party& candidate, Party& interactor, Dialogue& dialogue)
        : candidate_(candidate), interactor_(interactor), dialogue_(dialogue) {}

    /// Returns how long it waited in silence. A brisk exchange counts for nothing, as its cost is the
    /// judge's.
    Duration step() {
        std::array<pollfd, 9> events{};
        watch(candidate_, interactor_, std::span(events).subspan(1, 4));
        watch(interactor_, candidate_, std::span(events).subspan(5, 4));
        const auto start = Clock::now();
        wait_for(events, 10ms);
        const Duration waited = elapsed_since(start);
        serve(interactor_, candidate_, std::span(events).subspan(5, 4));
        serve(candidate_, interactor_, std::span(events).subspan(1, 4));
        if (deliver(candidate_, interactor_) && interactor_.running) dialogue_.candidate_ended_first = true;
        deliver(interactor_, candidate_);
        return waited > 500us ? waited : Duration();
    }

private:
    static void watch(const Party& party, const Party& other, std::span<pollfd> events) {
        events[0] = {party.running ? party.box.descriptor() : -1, POLLIN, 0};
        events[1] = {
            party.output.ended || other.pending.size() > most_pending ? -1 : party.output.reading.get(),
            POLLIN, 0};
        events[2] = {party.errors.reading.get(), POLLIN, 0};
        events[3] = {party.pending.empty() ? -1 : party.input.writing.get(), POLLOUT, 0};
    }

    void serve(Party& party, Party& other, std::span<const pollfd> events) {
        if (events[1].revents != 0) listen(party, other);
        if (events[2].revents != 0) append_errors(party.result, party.errors.read_some());
        if (events[0].revents == 0) return;
        if (const auto usage = party.box.collect()) {
            static_cast<Usage&>(party.result) = *usage;
            if (!party.output.ended) listen(party, other);
            append_errors(party.result, party.errors.read_some());
            if (party.said > party.output_limit) party.result.stop = Stop::output;
            party.running = false;
            party.pending.clear();
        }
    }

    void listen(Party& speaker, Party& listener) {
        const auto bytes = speaker.output.read_some();
        if (speaker.output.ended) speaker.silent_since = Clock::now();
        speaker.said.count += bytes.size();
        if (speaker.said > speaker.output_limit && speaker.running && !bytes.empty()) speaker.box.stop();
        if (listener.running) listener.pending += bytes;
        std::string& transcript = dialogue_.transcript;
        for (size_t i = 0; i < bytes.size() && transcript.size() < longest_transcript; ++i) {
            const bool mid_line = !transcript.empty() && transcript.back() != '\n';
            if (mid_line && last_mark_ != speaker.mark) transcript += '\n';
            if (!mid_line || last_mark_ != speaker.mark) transcript += {speaker.mark, ' '};
            last_mark_ = speaker.mark;
            transcript += bytes[i];
        }
    }

    /// Returns whether the listener has just been shown the end of its input.
    static bool deliver(const Party& speaker, Party& listener) {
        if (!listener.input.writing) return false;
        if (!listener.pending.empty()) {
            const ssize_t count =
                ::write(listener.input.writing.get(), listener.pending.data(), listener.pending.size());
            if (count > 0) listener.pending.erase(0, static_cast<size_t>(count));
        }
        if (!speaker.output.ended || !listener.pending.empty()) return false;
        const auto code = speaker.running ? std::nullopt : speaker.result.exit_code();
        const bool ended_well = speaker.mark == '<' ? code.has_value() : code == 0;
        if (!ended_well && Clock::now() < speaker.silent_since + grace) return false;
        listener.input.writing.close();
        return true;
    }

    Party& candidate_;
    Party& interactor_;
    Dialogue& dialogue_;
    char last_mark_ = 0;
};

}  // namespace

Dialogue run_dialogue(Sandbox& candidate_box, const Command& candidate_command, Sandbox& interactor_box,
                      const Command& interactor_command,
                      const std::function<bool(const RunResult&)>& is_satisfied) try {
    const int resumes = resume_count();
    Dialogue dialogue;
    candidate_box.ensure_started();
    // The helpers' own wall limits are only a backstop.
    Command patient_candidate = candidate_command;
    Command patient_interactor = interactor_command;
    patient_candidate.resources.wall =
        2 * (candidate_command.resources.wall + interactor_command.resources.cpu);
    patient_interactor.resources.wall += patient_candidate.resources.wall;
    Party interactor(interactor_box, patient_interactor, dialogue.interactor, '<');
    Party candidate(candidate_box, patient_candidate, dialogue.candidate, '>');
    Relay relay(candidate, interactor, dialogue);

    bool stopped = false;
    bool timed_out = false;
    Duration idle{};
    while (candidate.running || interactor.running) {
        idle += relay.step();
        if (stopped || !candidate.running) continue;
        timed_out = idle - interactor_box.cpu_so_far() > candidate_command.resources.wall;
        stopped = timed_out || (!interactor.running && !is_satisfied(dialogue.interactor));
        if (stopped) candidate_box.stop();
    }
    if (timed_out && dialogue.candidate.stop == Stop::requested) dialogue.candidate.stop = Stop::wall;
    dialogue.candidate.starved =
        resume_count() != resumes || dialogue.candidate.starvation > candidate_command.resources.wall / 4;
    return dialogue;
} catch (...) {
    candidate_box.dismiss();
    interactor_box.dismiss();
    throw;
}

}  // namespace judge
