// Keeps the host's rounding mode, flush-to-zero and traps from folding, and folding's exception flags from the host.
#pragma once

#include <cfenv>

namespace mspglsl::driver {

// While one exists, the thread has the default floating-point environment.
class FloatEnvironment {
public:
    FloatEnvironment() { enter(); }
    ~FloatEnvironment() { leave(); }
    FloatEnvironment(const FloatEnvironment&) = delete;
    FloatEnvironment& operator=(const FloatEnvironment&) = delete;

    // Gives the host its environment back while the host's own code runs. What that code changes is kept.
    class HostTurn {
    public:
        explicit HostTurn(FloatEnvironment& environment) : environment_(environment) { environment_.leave(); }
        ~HostTurn() { environment_.enter(); }
        HostTurn(const HostTurn&) = delete;
        HostTurn& operator=(const HostTurn&) = delete;

    private:
        FloatEnvironment& environment_;
    };

private:
    void enter() {
        std::fegetenv(&host_);
        std::fesetenv(FE_DFL_ENV);
    }

    void leave() { std::fesetenv(&host_); }

    std::fenv_t host_{};
};

}  // namespace mspglsl::driver
