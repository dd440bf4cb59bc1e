// A graded class as JSON, written a student at a time so that memory does not grow with the class.
#pragma once

#include <functional>

#include "model/class_results.hpp"

namespace judge {

/// Takes a report piece by piece. What it throws stops the writing.
using TextSink = std::function<void(std::string_view)>;

/// results.json. docs/reports.md lists its fields, none of which may go.
void write_class_json(const ClassResults& results, const TextSink& sink);

/// What the teacher's page shows, sources too, as lines of JSON: the class, then each student. Only
/// the scripts in web/ read it, and web/data.d.ts describes it.
void write_page_data(const ClassResults& results, const TextSink& sink);

}  // namespace judge
