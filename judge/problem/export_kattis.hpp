// The parts of the exporter for Kattis packages of version 2025-09. Each adds its files and its losses.
#pragma once

#include "problem/export.hpp"

namespace judge {

/// Whether the package's type is `scoring`. A pass-fail one could not give parts of the points.
bool is_scored_on_kattis(const Problem& problem);

/// With "_" for each character that the format does not allow in a name.
std::string kattis_file_name(std::string name);

void add_kattis_data(const Exportable& source, Package& package);
/// Throws UserError for a tool that cannot be made to speak the format's protocol.
void add_kattis_validators(const Exportable& source, Package& package);
void add_kattis_submissions(const Exportable& source, Package& package);

}  // namespace judge
