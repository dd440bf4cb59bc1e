// Lets threads work side by side, or one of them alone, as when a time near the limit is measured again.
#pragma once

#include <mutex>
#include <shared_mutex>

namespace judge {

/// Whoever waits to be alone goes before all who ask later, so it cannot starve.
class Turns {
public:
    /// Waits while another thread is, or waits to be, alone. The turn lasts as long as the result.
    [[nodiscard]] std::shared_lock<std::shared_mutex> beside_others() {
        const std::lock_guard queue(turnstile_);
        return std::shared_lock(running_);
    }

    /// Waits until every other turn has ended. The caller must not hold one.
    [[nodiscard]] std::unique_lock<std::shared_mutex> alone() {
        const std::lock_guard queue(turnstile_);
        return std::unique_lock(running_);
    }

private:
    std::mutex turnstile_;  ///< Held by whoever waits, so that others queue behind.
    std::shared_mutex running_;
};

}  // namespace judge
