#include "report/json.hpp"

#include <nlohmann/json.hpp>

namespace judge {
namespace {

Exact exact_at(const Json& json, const char* key) {
    return Exact::parse(json.at(key).get<std::string>()).value();
}
Duration duration_at(const Json& json, const char* key) {
    return Duration(std::llround(json.value(key, 0.0) * 1000));
}

Verdict verdict_at(const Json& json) {
    const auto* const found =
        std::find(verdict_names.begin(), verdict_names.end(), json.at("verdict").get<std::string>());
    return found == verdict_names.end() ? Verdict::JE : static_cast<Verdict>(found - verdict_names.begin());
}

void set_if_any(Json& json, const char* key, const std::string& text) {
    if (!text.empty()) json[key] = text;
}

Json evidence_json(const Evidence& evidence) {
    Json json{{"input", evidence.input},
              {"input_is_whole", evidence.input_is_whole},
              {"expected", evidence.expected},
              {"actual", evidence.actual}};
    if (evidence.caret) json["caret"] = *evidence.caret;
    set_if_any(json, "stderr", evidence.errors);
    set_if_any(json, "dialogue", evidence.dialogue);
    return json;
}

Json case_json(const CaseResult& result) {
    Json json = Json::object();
    json["name"] = result.name;
    json["verdict"] = to_string(result.verdict);
    json["cpu_ms"] = in_milliseconds(result.cpu);
    json["wall_ms"] = in_milliseconds(result.wall);
    json["memory_kib"] = result.memory.count >> 10U;
    json["message"] = result.message;
    json["time_limit_ms"] = in_milliseconds(result.time_limit);
    json["group"] = result.group;
    if (result.visible) json["visible"] = true;
    if (result.credit != (result.verdict == Verdict::AC ? 1 : 0)) json["credit"] = result.credit.ratio();
    if (result.student_message) json["student_message"] = *result.student_message;
    set_if_any(json, "hint", result.hint);
    set_if_any(json, "refused_call", result.refused_call);
    if (result.evidence) json["evidence"] = evidence_json(*result.evidence);
    return json;
}

CaseResult case_from_json(const Json& json) {
    CaseResult result{.name = json.at("name"),
                      .verdict = verdict_at(json),
                      .cpu = duration_at(json, "cpu_ms"),
                      .wall = duration_at(json, "wall_ms"),
                      .memory = kibibytes(json.at("memory_kib")),
                      .time_limit = duration_at(json, "time_limit_ms"),
                      .visible = json.value("visible", false),
                      .group = json.at("group"),
                      .message = json.at("message"),
                      .hint = json.value("hint", ""),
                      .refused_call = json.value("refused_call", "")};
    result.credit = json.contains("credit")         ? exact_at(json, "credit")
                    : result.verdict == Verdict::AC ? 1
                                                    : 0;
    if (json.contains("student_message")) result.student_message = json["student_message"].get<std::string>();
    if (json.contains("evidence")) {
        const Json& stored = json["evidence"];
        Evidence evidence{.input = stored.at("input"),
                          .input_is_whole = stored.at("input_is_whole"),
                          .expected = stored.at("expected"),
                          .actual = stored.at("actual"),
                          .errors = stored.value("stderr", ""),
                          .dialogue = stored.value("dialogue", "")};
        if (stored.contains("caret")) evidence.caret = stored["caret"].get<std::pair<size_t, size_t>>();
        result.evidence = std::make_shared<const Evidence>(std::move(evidence));
    }
    return result;
}

}  // namespace

Json to_json(const std::optional<Exact>& number) {
    if (!number) return nullptr;
    const double value = number->rounded();
    const auto whole = static_cast<int64_t>(std::clamp(value, -1e15, 1e15));
    return static_cast<double>(whole) == value ? Json(whole) : Json(value);
}

Json to_json(const Counterexample& example) {
    Json shown{{"input", example.input},
               {"expected", example.expected},
               {"actual", example.actual},
               {"verdict", to_string(example.verdict)},
               {"message", example.message}};
    set_if_any(shown, "hint", example.hint);
    set_if_any(shown, "stderr", example.errors);
    set_if_any(shown, "dialogue", example.dialogue);
    set_if_any(shown, "crash_site", example.crash_site);
    if (example.teacher_only) shown["teacher_only"] = true;
    return shown;
}

Json to_json(const SubmissionResult& result) {
    Json json{{"submission", result.submission},
              {"problem", result.problem},
              {"verdict", to_string(result.verdict)},
              {"score", to_json(result.score)},
              {"max_score", to_json(result.max_score)},
              {"exact_score", result.score ? Json(result.score->ratio()) : Json()},
              {"exact_max_score", result.max_score.ratio()},
              {"language", result.language},
              {"message", result.message},
              {"groups", Json::array()},
              {"cases", Json::array()}};
    for (const GroupResult& group : result.groups) {
        json["groups"].push_back({{"name", group.name},
                                  {"verdict", to_string(group.verdict)},
                                  {"score", to_json(group.score)},
                                  {"max_score", to_json(group.points)}});
    }
    Json& cases = json["cases"];
    for (const CaseResult& one : result.cases) cases.push_back(case_json(one));
    if (result.counterexample) json["counterexample"] = to_json(*result.counterexample);
    set_if_any(json, "machine", result.machine);
    return json;
}

SubmissionResult result_from_json(const Json& json) {
    SubmissionResult result{.submission = json.at("submission"),
                            .problem = json.at("problem"),
                            .language = json.at("language"),
                            .verdict = verdict_at(json),
                            .max_score = exact_at(json, "exact_max_score"),
                            .message = json.at("message")};
    if (!json.at("exact_score").is_null()) result.score = exact_at(json, "exact_score");
    for (const Json& group : json.at("groups")) {
        result.groups.push_back({group.at("name"), verdict_at(group),
                                 Exact::parse(group.at("score").dump()).value(),
                                 Exact::parse(group.at("max_score").dump()).value()});
    }
    for (const Json& one : json.at("cases")) result.cases.push_back(case_from_json(one));
    if (json.contains("counterexample")) {
        const Json& shown = json["counterexample"];
        result.counterexample = {shown.at("input"),
                                 shown.at("expected"),
                                 shown.at("actual"),
                                 verdict_at(shown),
                                 shown.at("message"),
                                 shown.value("hint", ""),
                                 shown.value("stderr", ""),
                                 shown.value("dialogue", ""),
                                 shown.value("crash_site", ""),
                                 shown.value("teacher_only", false)};
    }
    result.machine = json.value("machine", "");
    return result;
}

std::string serialize_result(const SubmissionResult& result) {
    return dump(to_json(result));
}
SubmissionResult parse_result(std::string_view text) {
    return result_from_json(Json::parse(text));
}

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_report(const std::string& sandbox, const std::vector<SubmissionResult>& results) {
    Json report{{"schema", report_schema}, {"sandbox", sandbox}, {"results", Json::array()}};
    for (const SubmissionResult& result : results) report["results"].push_back(to_json(result));
    return dump(report) + "\n";
}

}  // namespace judge
