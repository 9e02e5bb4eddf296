// Compiles a shader at run time, and renders it to a PNG file. With --watch, does so again whenever it is saved.
#include <mspglsl/compiler.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

#include "canvas.h"
#include "pipeline.h"

namespace {

std::optional<std::string> read_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) return std::nullopt;
    return (std::ostringstream() << file.rdbuf()).str();
}

// Remembers what a compile read, so that it misses neither a save during the compile nor an include that appears later.
class WatchedFiles {
public:
    std::optional<std::string> read(const std::string& path) { return texts_[path] = read_file(path); }

    void wait_for_change() {
        const auto has_changed = [](const auto& file) { return read_file(file.first) != file.second; };
        while (std::ranges::none_of(texts_, has_changed)) std::this_thread::sleep_for(std::chrono::milliseconds(50));
        texts_.clear();
    }

private:
    std::map<std::string, std::optional<std::string>> texts_;
};

class Renderer {
public:
    // If it fails, it says why, and the pipeline stays as it was.
    bool load(const std::string& path, WatchedFiles& files) {
        try {
            pipeline_ = std::make_unique<Pipeline>(device_, compile(path, files), uniforms_);
            return true;
        } catch (const std::runtime_error& error) {
            std::cerr << path << ": " << error.what() << '\n';
            return false;
        }
    }

    [[nodiscard]] bool has_pipeline() const { return pipeline_ != nullptr; }

    void render(const std::string& path) const {
        canvas_.render([&](VkCommandBuffer commands) { pipeline_->draw(commands); });
        canvas_.write_png(path);
    }

private:
    mspglsl::Result compile(const std::string& path, WatchedFiles& files) {
        const std::optional<std::string> text = files.read(path);
        if (!text) throw std::runtime_error("cannot be read");

        mspglsl::Options options;
        options.environment = mspglsl::Environment::Vulkan1_3;
        options.includer = mspglsl::file_system_includer({}, [&](const std::string& name) { return files.read(name); });
        options.reflect = true;
        mspglsl::Result result = compiler_.compile({path, *text}, options);
        for (const mspglsl::Diagnostic& diagnostic : result.diagnostics) std::cerr << to_string(diagnostic) << '\n';
        if (!result.success) throw std::runtime_error("does not compile");
        return result;
    }

    const Uniforms uniforms_{
        {"resolution", {Canvas::size.width, Canvas::size.height}},
        {"camera", {0.6F, 1.9F, 7.2F}},
        {"sun_direction", {-0.72F, 0.48F, 0.5F}},
        {"sun_color", {1.0F, 0.78F, 0.55F}},
    };
    mspglsl::Compiler compiler_;
    Device device_;
    Canvas canvas_{device_};
    std::unique_ptr<Pipeline> pipeline_;
};

int run(const std::string& shader, const std::string& picture, bool watches) {
    Renderer renderer;
    for (WatchedFiles files;; files.wait_for_change()) {
        const bool is_loaded = renderer.load(shader, files);
        if (renderer.has_pipeline()) {
            renderer.render(picture);
            std::cout << "wrote " << picture << (is_loaded ? "" : " with the last good pipeline") << std::endl;
        }
        if (!watches) return is_loaded ? 0 : 1;
    }
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool watches = std::erase(arguments, "--watch") != 0;
    if (arguments.size() != 2) {
        std::cerr << "Usage: hot_reload [--watch] SHADER PICTURE.png\n";
        return 1;
    }
    try {
        return run(arguments[0], arguments[1], watches);
    } catch (const std::exception& error) {
        std::cerr << "hot_reload: " << error.what() << '\n';
        return 1;
    }
}
