#include "report/run_json.hpp"

#include <nlohmann/json.hpp>

#include "report/json.hpp"

namespace judge {

std::string json_report(const std::string& sandbox, const std::vector<SubmissionResult>& results) {
    Json report{{"schema", report_schema}, {"sandbox", sandbox}};
    report["results"] = list_json(results, [](const SubmissionResult& result) { return to_json(result); });
    return dump(report) + "\n";
}

}  // namespace judge
