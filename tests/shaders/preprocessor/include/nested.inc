#include "guarded.inc"
