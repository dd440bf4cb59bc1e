#include "grading/grade.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "grading/counterexamples.hpp"
#include "grading/selection.hpp"

namespace judge {
namespace {

/// One program on one problem, however many students handed it in.
struct Task {
    size_t part;
    std::string key;
    ProgramSource source;
    std::vector<Entry*> entries{};
};

std::string machine_name() {
    utsname names{};
    ::uname(&names);
    return names.nodename;
}

std::shared_ptr<const SubmissionResult> unjudged(const AssignedProblem& problem, Verdict verdict,
                                                 std::optional<Exact> score, std::string message) {
    return std::make_shared<const SubmissionResult>(SubmissionResult{.problem = problem.name,
                                                                     .verdict = verdict,
                                                                     .score = std::move(score),
                                                                     .max_score = problem.max_score,
                                                                     .message = std::move(message)});
}

/// A class can fail hundreds of thousands of cases; a few of each program's are enough to show.
void thin_evidence(SubmissionResult& result) {
    constexpr int most_kept = 3;
    std::array<int, 2> kept{};
    for (CaseResult& one : result.cases) {
        if (one.evidence && ++kept[one.visible ? 1 : 0] > most_kept) one.evidence.reset();
    }
}

class TaskRunner {
public:
    TaskRunner(Worker& worker, const Suite& suite, const std::vector<std::string>& fingerprints,
               const Task& task)
        : worker_(worker),
          suite_(suite),
          fingerprints_(fingerprints),
          judging_(worker.session(), suite, task.source, StopRule::group) {}

    size_t cases_run = 0;
    bool did_work = false;

    StoredResult run(const std::optional<StoredResult>& before, CounterexampleFinder& finder) {
        StoredResult now{judge_cases(before), fingerprints_, ""};
        SubmissionResult& result = now.result;
        thin_evidence(result);
        result.machine = did_work || !before ? machine_name() : before->result.machine;
        if (finder.key().empty() || !is_failure(result.verdict) || result.verdict == Verdict::CE) return now;

        now.search_key = finder.key();
        if (before && before->search_key == now.search_key) {
            result.counterexample = before->result.counterexample;
            if (!result.counterexample || result.counterexample->teacher_only ||
                !finder.is_hidden(Blob(result.counterexample->input)))
                return now;
        }
        build();
        result.counterexample = judging_.program() ? finder.find(worker_, judging_, result) : std::nullopt;
        return now;
    }

private:
    void build() {
        did_work = true;
        judging_.build(worker_);
    }

    SubmissionResult judge_cases(const std::optional<StoredResult>& before) {
        std::map<std::string_view, const CaseResult*> known;
        for (size_t i = 0; before && i < before->result.cases.size(); ++i) {
            const CaseResult& one = before->result.cases[i];
            if (one.verdict != Verdict::SKIP && one.verdict != Verdict::JE)
                known[before->fingerprints[i]] = &one;
        }
        if (before && before->result.verdict == Verdict::CE)
            judging_.recall_compile_error(before->result.message);
        for (size_t i = 0; i < suite_.cases.size(); ++i) {
            if (!judging_.needs(i)) continue;
            if (const auto found = known.find(fingerprints_[i]); found != known.end()) {
                judging_.record(i, *found->second);
                continue;
            }
            build();
            if (judging_.program()) ++cases_run;
            judging_.run(worker_, i);
        }
        return judging_.finish();
    }

    Worker& worker_;
    const Suite& suite_;
    const std::vector<std::string>& fingerprints_;
    Judging judging_;
};

}  // namespace

Grading::Grading(Session& session, Assignment assignment, Roster download)
    : session_(session), counterexample_time_(assignment.counterexample_time) {
    results_ = {assignment.title,
                to_string(session.tier()),
                download.platform,
                assignment.late_penalty,
                {},
                {},
                std::move(download.stray_files)};
    for (const auto& part : assignment.parts) {
        results_.problems.push_back(
            {part.problem.name, part.problem.title, part.weight, total_points(part.problem)});
        session.toolchain().hide(part.problem.origin.folder);
    }
    for (Student& student : download.students) {
        auto programs = select_programs(student, assignment, session.toolchain().languages());
        StudentRecord& record = results_.students.emplace_back(StudentRecord{student});
        record.late = student.late || (!assignment.due.empty() && student.submitted_at > assignment.due);
        for (SubmittedFile& file : student.files) record.files.push_back(std::move(file.note));
        for (auto& files : programs) record.entries.push_back({.sources = std::move(files)});
        student.files = {};
    }
    apply_adjustments(assignment, results_);

    for (auto& part : assignment.parts) {
        PreparedPart& prepared = parts_.emplace_back();
        const bool searches = counterexample_time_ != Duration() && part.problem.description;
        try {
            prepared.suite = prepare_suite(session, std::move(part.problem),
                                           searches ? Preparation::searches : Preparation::cases);
        } catch (const Fault& fault) {
            prepared.fault = fault.what();
            continue;
        }
        // A result is compared only with its own program's, so half a hash is ample.
        for (const TestCase& test : prepared.suite->cases)
            prepared.fingerprints.push_back(fingerprint(*prepared.suite, test).substr(0, 32));
    }
}

std::string Grading::identity() const {
    Hasher hasher;
    hasher.field(results_.title)
        .field(results_.late_penalty.ratio())
        .field(std::to_string(counterexample_time_.count()));
    for (size_t i = 0; i < parts_.size(); ++i) {
        hasher.field(results_.problems[i].name)
            .field(results_.problems[i].weight.ratio())
            .fields(parts_[i].fingerprints);
        if (!parts_[i].suite) continue;
        const Problem& problem = parts_[i].suite->problem;
        for (const TestCase& test : parts_[i].suite->cases)
            hasher.field(fmt::format("{} {} {} {}", test.name, test.group, test.points.ratio(),
                                     test.settings->visible));
        for (const Group& group : problem.groups) {
            hasher.field(std::to_string(static_cast<int>(group.scoring)));
            for (const size_t earlier : group.depends) hasher.field(std::to_string(earlier));
        }
        for (const auto& [name, settings] : problem.building.languages) {
            hasher
                .field(fmt::format("{} {} {}", name, settings.time_multiplier.value_or(0),
                                   settings.extra_memory.value_or(Bytes()).count))
                .fields(settings.flags.value_or(std::vector<std::string>()));
        }
        for (const auto& [name, driver] : problem.building.drivers) {
            for (const auto& file : driver.files) hasher.field(name).field(file.content.digest());
        }
    }
    const auto text_of = [](const std::optional<Exact>& score) { return score ? score->ratio() : ""; };
    for (const StudentRecord& student : results_.students) {
        hasher.field(student.key)
            .field(student.late ? "late" : "")
            .field(text_of(student.manual_total))
            .field(std::to_string(student.files.size()));
        for (const Entry& entry : student.entries) {
            hasher.field(text_of(entry.manual_score));
            for (const auto& file : entry.sources) hasher.field(file.name).field(file.content.digest());
        }
    }
    return hasher.hex();
}

void Grading::keep_shard(Shard shard) {
    std::vector<StudentRecord> kept;
    for (size_t i = 0; i < results_.students.size(); ++i) {
        if (shard.holds(i)) kept.push_back(std::move(results_.students[i]));
    }
    results_.students = std::move(kept);
}

Grading::Work Grading::judge(Ledger& ledger) {
    Toolchain& toolchain = session_.toolchain();
    std::vector<Task> tasks;
    std::map<std::string, size_t> task_by_key;
    const auto plan = [&](Entry& entry, size_t part, bool has_flags) {
        const AssignedProblem& problem = results_.problems[part];
        // A zero could be unfair while a flagged file might be the missing answer.
        if (entry.sources.empty())
            return unjudged(problem, Verdict::SKIP, has_flags ? std::nullopt : std::optional<Exact>(0),
                            has_flags ? "no program was found; see the flagged files" : "not submitted");
        if (!parts_[part].suite) return unjudged(problem, Verdict::JE, std::nullopt, parts_[part].fault);
        try {
            const Problem& described = parts_[part].suite->problem;
            const ProgramSource source{
                .name = "the submission",
                .files = entry.sources,
                .entry = described.building.drivers.empty() ? entry.sources[0].name : ""};
            const Sources sources = gather_sources(toolchain.languages(), source, Role::candidate, described);
            const std::string key =
                Hasher().field(problem.name).field(toolchain.behaviour_key(sources, described)).hex();
            const auto [place, is_new] = task_by_key.try_emplace(key, tasks.size());
            if (is_new) tasks.push_back({part, key, source});
            if (is_new && !ledger.has(key)) toolchain.expect(sources, described);
            tasks[place->second].entries.push_back(&entry);
            return entry.result;
        } catch (const std::exception& error) {
            return unjudged(problem, Verdict::JE, std::nullopt, error.what());
        }
    };
    for (StudentRecord& student : results_.students) {
        const bool has_flags =
            std::any_of(student.files.begin(), student.files.end(),
                        [](const FileNote& file) { return file.fate == FileFate::flagged; });
        for (size_t part = 0; part < parts_.size(); ++part)
            student.entries[part].result = plan(student.entries[part], part, has_flags);
    }

    std::vector<std::optional<CounterexampleFinder>> finders(parts_.size());
    for (size_t part = 0; part < parts_.size(); ++part) {
        if (parts_[part].suite) finders[part].emplace(*parts_[part].suite, counterexample_time_);
    }
    std::atomic<size_t> judged = 0;
    std::atomic<size_t> cases_run = 0;
    session_.for_each("grading", tasks.size(), [&](Worker& worker, size_t i) {
        const Task& task = tasks[i];
        TaskRunner runner(worker, *parts_[task.part].suite, parts_[task.part].fingerprints, task);
        StoredResult stored = runner.run(ledger.find(task.key), *finders[task.part]);
        if (runner.did_work) ledger.store(task.key, stored);
        judged += runner.did_work ? 1 : 0;
        cases_run += runner.cases_run;
        const auto result = std::make_shared<const SubmissionResult>(std::move(stored.result));
        for (Entry* entry : task.entries) entry->result = result;
    });
    for (StudentRecord& student : results_.students) {
        for (FileNote& file : student.files) {
            if (file.rival_for && student.entries[*file.rival_for].result->verdict != Verdict::AC)
                file.fate = FileFate::flagged;
        }
    }
    return {tasks.size(), judged, cases_run};
}

}  // namespace judge
