// Checks that each image that an atomic works on has a format with atomics. A parameter has the format of whichever
// image is passed, so the need travels from parameters to arguments.
#pragma once

#include "sema/unit/context.h"

namespace mspglsl::sema {

class AtomicImages {
public:
    explicit AtomicImages(Context& context) : context_(context), passes_(context.arena), needs_(context.arena) {}

    // An atomic in the current function works on this image.
    void require_format(const ast::Expression& image) { require_format(image, context_.function); }

    // The current function passes an image, or an array of them, for the callee's parameter.
    void note_argument(const ast::Expression& image, const ast::Function& callee, uint32_t parameter);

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
    };

    void require_format(const ast::Expression& image, const ast::Function* function);

    Context& context_;
    Vector<Pass*> passes_;  // by the callee's index
    Vector<Need> needs_;
};

}  // namespace mspglsl::sema
