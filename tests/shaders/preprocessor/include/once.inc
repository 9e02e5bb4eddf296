#pragma once
uint six() { return 6u; }
