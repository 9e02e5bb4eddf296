#include "cli/scheduler.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <mutex>
#include <set>
#include <system_error>
#include <thread>

#include "cli/job_runner.h"

namespace mspglsl::cli {
namespace {

/// Where two jobs may write one file, the later must win, as it does on one thread.
bool outputs_may_collide(std::span<const Job> jobs) {
    std::error_code ignored;
    const std::filesystem::path working_directory = std::filesystem::current_path(ignored);
    std::set<std::string> paths;
    for (const Job& job : jobs) {
        if (!job.refusal.empty()) continue;
        if (job.output.empty() && job.request->action == Action::Compile) return true;
        for (const std::string& path : {job.output, job.depfile}) {
            if (path.empty() || path == standard_stream || path == "/dev/null") continue;
            if (!paths.insert((working_directory / path).lexically_normal().string()).second) return true;
        }
    }
    return false;
}

unsigned useful_threads(std::span<const Job> jobs, unsigned asked) {
    if (jobs.size() <= 1 || asked == 1 || outputs_may_collide(jobs)) return 1;
    const std::size_t allowed = asked != 0 ? asked : std::thread::hardware_concurrency();
    return static_cast<unsigned>(std::min(allowed, jobs.size()));
}

class Scheduler {
public:
    Scheduler(std::span<const Job> jobs, const OutcomeHandler& handle)
        : jobs_(jobs), handle_(handle), waiting_(jobs.size()) {}

    void work() {
        Compiler compiler;
        for (std::size_t index = started_++; index < jobs_.size(); index = started_++) {
            hand_over(index, run_job(jobs_[index], compiler));
        }
    }

private:
    void hand_over(std::size_t index, Outcome outcome) {
        const std::scoped_lock lock(mutex_);
        waiting_[index] = std::move(outcome);
        for (; handled_ < jobs_.size() && waiting_[handled_]; ++handled_) {
            handle_(jobs_[handled_], *waiting_[handled_]);
            waiting_[handled_].reset();
        }
    }

    std::span<const Job> jobs_;
    const OutcomeHandler& handle_;
    std::atomic<std::size_t> started_ = 0;
    std::mutex mutex_;
    std::vector<std::optional<Outcome>> waiting_;
    std::size_t handled_ = 0;
};

}  // namespace

void run_jobs(std::span<const Job> jobs, unsigned threads, const OutcomeHandler& handle) {
    Scheduler scheduler(jobs, handle);
    std::vector<std::thread> others;
    try {
        for (unsigned count = useful_threads(jobs, threads); count > 1; --count) {
            others.emplace_back([&] { scheduler.work(); });
        }
    } catch (const std::system_error&) {
        // The system allows no more threads; those that did start share all the work.
    }
    scheduler.work();
    for (std::thread& thread : others) thread.join();
}

}  // namespace mspglsl::cli
