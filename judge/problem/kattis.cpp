#include "problem/formats.hpp"
namespace judge {
Problem read_kattis(const fs::path&, Diagnostics&) {
    throw UserError("Kattis packages are not supported");
}
Problem read_hydro(const fs::path&, Diagnostics&) {
    throw UserError("Hydro packages are not supported");
}
Problem read_luogu(const fs::path&, Diagnostics&) {
    throw UserError("Luogu packages are not supported");
}
std::optional<fs::path> hydro_data_folder(const fs::path&) {
    return std::nullopt;
}
}  // namespace judge
