// bench_stopwatch REPEATS PROGRAM ARGUMENT...: prints the median milliseconds and the peak megabytes of a command.
// A child's peak memory starts at its parent's, so the parent has to be as small as this.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <string>

#include "timing.h"

int main(int argc, char** argv) {
    if (argc < 3) return 1;
    char** const command = argv + 2;
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);

    bool failed = false;
    rusage usage{};
    const double milliseconds = mspglsl::bench::median_milliseconds(std::stoi(argv[1]), [&] {
        pid_t child = 0;
        int status = 0;
        failed = failed || posix_spawnp(&child, command[0], nullptr, nullptr, command, environ) != 0 ||
                 wait4(child, &status, 0, &usage) != child || status != 0;
    });
    if (failed) return 1;
    std::printf("%f %f\n", milliseconds, static_cast<double>(usage.ru_maxrss) / 1024);
}
