// The tier `off`: a program gets a folder on disk, and can reach all that the user can.
#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/scratch.hpp"

namespace judge::helper {
namespace {

class Unconfined final : public Confinement {
public:
    explicit Unconfined(std::string scratch) : scratch_(std::move(scratch)) {}

    Place prepare(const Job& job) override { return place_on_disk(job, scratch_); }
    bool enter() const noexcept override { return true; }
    std::optional<Answer> serve(const Call& /*call*/, const Job& /*job*/, const Place& /*place*/) override {
        return Answer::go_ahead();
    }

private:
    std::string scratch_;
};

}  // namespace

Place place_on_disk(const Job& job, const std::string& scratch) {
    if (!job.folder.empty()) return {.working = job.folder, .temporary = job.folder, .on_disk = job.folder};
    if (!is_clean(scratch)) {
        empty_folder(scratch);
        mark_clean(scratch);
    }
    return {.working = scratch, .temporary = scratch, .on_disk = scratch, .is_marked = true};
}

std::unique_ptr<Confinement> leave_unconfined(const std::string& scratch) {
    return std::make_unique<Unconfined>(scratch);
}

}  // namespace judge::helper
