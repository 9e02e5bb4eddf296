#include "cli/jobs/scheduler.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <system_error>
#include <thread>

#include "cli/jobs/job_runner.h"
#include "cli/jobs/output_files.h"

namespace mspglsl::cli {
namespace {

std::size_t useful_threads(std::size_t jobs, unsigned asked) {
    if (jobs <= 1) return 1;
    return std::min<std::size_t>(asked != 0 ? asked : std::thread::hardware_concurrency(), jobs);
}

/// Runs `work` on this thread, and on as many others as make up `count`.
void on_threads(std::size_t count, const std::function<void()>& work) {
    std::vector<std::thread> others;
    try {
        for (; count > 1; --count) others.emplace_back(work);
    } catch (const std::system_error&) {
        // The system allows no more threads; those that did start share all the work.
    }
    work();
    for (std::thread& thread : others) thread.join();
}

class Scheduler {
public:
    Scheduler(std::span<const Job> jobs, const OutcomeHandler& handle)
        : jobs_(jobs), handle_(handle), waiting_(jobs.size()), files_(jobs.size()) {}

    void work() {
        Compiler compiler;
        for (std::size_t index = started_++; index < jobs_.size(); index = started_++) {
            hand_over(index, run_job(jobs_[index], compiler));
        }
    }

    std::vector<std::vector<OutputFile>> take_files() { return std::move(files_); }

private:
    void hand_over(std::size_t index, Outcome outcome) {
        const std::scoped_lock lock(mutex_);
        files_[index] = std::move(outcome.files);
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
    std::vector<std::vector<OutputFile>> files_;
    std::size_t handled_ = 0;
};

}  // namespace

std::vector<std::vector<OutputFile>> run_jobs(std::span<const Job> jobs, unsigned threads,
                                              const OutcomeHandler& handle) {
    Scheduler scheduler(jobs, handle);
    on_threads(useful_threads(jobs.size(), threads), [&] { scheduler.work(); });
    return scheduler.take_files();
}

std::vector<std::string> write_files_of_jobs(std::span<const std::vector<OutputFile>> files, unsigned threads) {
    std::vector<std::string> failures(files.size());
    std::atomic<std::size_t> started = 0;
    const std::size_t count = useful_threads(files.size(), threads);
    on_threads(count > 1 && !share_a_destination(files) ? count : 1, [&] {
        for (std::size_t index = started++; index < files.size(); index = started++) {
            try {
                write_outputs(files[index]);
            } catch (const std::exception& failure) {
                failures[index] = failure.what();
            }
        }
    });
    return failures;
}

}  // namespace mspglsl::cli
