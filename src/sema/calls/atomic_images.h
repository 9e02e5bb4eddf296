// Checks that each image that an atomic works on has a format with atomics. A parameter has the format of whichever
// image is passed, so the need travels from parameters to arguments.
#pragma once

#include "sema/state/services.h"

namespace mspglsl::sema {

class AtomicImages {
public:
    explicit AtomicImages(const Services& services)
        : services_(services), passes_(services.arena), needs_(services.arena) {}

    // An atomic in the function works on this image.
    void require_format(const ast::Expression& image, const ast::Type& texel, const ast::Function* function);
    // The caller passes an image, or an array of them, for the callee's parameter.
    void note_argument(const ast::Expression& image, const ast::Function* caller, const ast::Function& callee,
                       uint32_t parameter);
    // Once all calls are known.
    void finish();

private:
    struct Pass {
        Pass* next;
        const ast::Expression* image;
        const ast::Function* caller;
        uint32_t parameter;
    };

    struct Need {
        const ast::Function* function;
        uint32_t parameter;
        const ast::Type* texel;
    };

    const Services& services_;
    Vector<Pass*> passes_;  // by the callee's index
    Vector<Need> needs_;
};

}  // namespace mspglsl::sema
