// write_seeds CORPUS [FOLDER...]: writes the seeds as files for libFuzzer, each named by its hash.
#include <filesystem>
#include <fstream>

#include "fuzz/mutation/seeds.h"

int main(int count, char** arguments) {
    using namespace mspglsl::tests::fuzz;
    if (count < 2) return 2;
    const std::filesystem::path corpus = arguments[1];
    std::filesystem::create_directories(corpus);
    for (const Input& seed : load_seeds({arguments + 2, arguments + count})) {
        const std::string bytes = to_bytes(seed);
        std::ofstream(corpus / std::to_string(std::hash<std::string>()(bytes))) << bytes;
    }
    return 0;
}
