#define ONE(n) if (x == n) r = n + 1u; else
#define FOUR(n) ONE(n) ONE(n + 1u) ONE(n + 2u) ONE(n + 3u)
#define TWENTY(n) FOUR(n) FOUR(n + 4u) FOUR(n + 8u) FOUR(n + 12u) FOUR(n + 16u)
#define HUNDRED(n) TWENTY(n) TWENTY(n + 20u) TWENTY(n + 40u) TWENTY(n + 60u) TWENTY(n + 80u)
#define FIVE_HUNDRED(n) HUNDRED(n) HUNDRED(n + 100u) HUNDRED(n + 200u) HUNDRED(n + 300u) HUNDRED(n + 400u)

// --- a long else-if chain takes exactly one arm
// run: 1 64 65 140 7
const uint asked[] = {0u, 63u, 64u, 139u, 5000u};
for (uint k = 0u; k < i[5]; ++k) {
    uint x = asked[k], r = 0u;
    HUNDRED(0u) TWENTY(100u) TWENTY(120u) r = 7u;
    o[k] = r;
}

// --- a chain may be longer than SPIR-V may nest
uint x = i[1], r = 0u;
FIVE_HUNDRED(0u) FIVE_HUNDRED(500u) HUNDRED(1000u) r = 7u;
o[0] = r;
