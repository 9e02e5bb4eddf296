#ifndef GUARDED
#define GUARDED
uint five() { return 5u; }
#endif
