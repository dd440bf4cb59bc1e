#include "verify/checklist.hpp"

#include "sandbox/sandbox.hpp"
#include "toolchain/installation.hpp"

namespace judge {

void Checklist::add(Check check) {
    if (check.detail.file.empty()) check.detail.file = file_;
    checks_.push_back(std::move(check));
}

void Checklist::add(const std::string& name, CheckStatus status, std::string message, std::string hint) {
    add({name, status, {.message = std::move(message), .hint = std::move(hint)}});
}

void Checklist::attempt(const std::string& name, const std::function<void()>& step, CheckStatus on_mistake) {
    try {
        step();
    } catch (const UserError& error) {
        for (const Diagnostic& mistake : error.diagnostics()) add({name, on_mistake, mistake});
    } catch (const MissingToolchain& fault) {
        add(name, CheckStatus::error, fault.what());
    } catch (const HelperLost& fault) {
        add(name, CheckStatus::error, fault.what());
    } catch (const Fault& fault) {
        add(name, CheckStatus::failed, fault.what());
    } catch (const std::exception& fault) {
        add(name, CheckStatus::error, fault.what());
    }
}

bool Checklist::has_failed() const {
    return std::ranges::any_of(checks_,
                               [](const Check& check) { return check.status >= CheckStatus::failed; });
}

}  // namespace judge
