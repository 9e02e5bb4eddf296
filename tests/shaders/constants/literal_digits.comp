// A literal that becomes a double at once keeps its digits.

// --- in initializers, assignments, arguments, results and lists
// run: 1 1 1 1 1 1 1
struct Pair { double first; dvec2 second; };
bool is_tenth(double x) { return x == 0.1lf; }
double tenth() { return 0.1; }
@ const double radius = 6378137.123;
double assigned;
assigned = 0.1f;
double list[2] = {0.1, -0.2};
Pair pair = Pair(0.1, dvec2(0.2, 0.3));
o[0] = uint(radius == 6378137.123lf);
o[1] = uint(is_tenth(assigned));
o[2] = uint(is_tenth(0.1));
o[3] = uint(is_tenth(tenth()));
o[4] = uint(list[i[1]] == -0.2lf);
o[5] = uint(pair == Pair(0.1lf, dvec2(0.2lf, 0.3lf)));
o[6] = uint(double(0.1) == 0.1lf);

// --- beside a double that is known only at run time
// run: 1 1 1 1
double one = double(i[1]);
double sum = double(i[0]);
sum += 0.1;
o[0] = uint(one * 0.1 == 0.1lf);
o[1] = uint(sum == 0.1lf);
o[2] = uint(min(one, 0.1) == 0.1lf);
o[3] = uint((i[0] == 1u ? one : 0.1) == 0.1lf);

// --- through operators, functions and vectors
// run: 1 1 1 1 1 1
const double third = 1 / 3.0, pi = acos(-1.0), chosen = true ? 0.1 : 0.2;
const dvec3 v = vec3(0.1, 0.2, 0.3).zyx * 2.0;
const dmat2 m = mat2(0.1);
o[0] = uint(third == 1.0lf / 3.0lf);
o[1] = uint(pi == 3.141592653589793lf);
o[2] = uint(chosen == 0.1lf);
o[3] = uint(v == dvec3(0.6lf, 0.4lf, 0.2lf));
o[4] = uint(m == dmat2(0.1lf));
o[5] = uint(double(16777217 * 1.0) == 16777217.0lf);

// --- beyond the range of a float
// run: 1 1 1
double huge = -1e300, tiny = 1e-300, product = 1e30 * 1e30;
o[0] = uint(huge == -1e300lf);
o[1] = uint(tiny == 1e-300lf);
o[2] = uint(product == 1e30lf * 1e30lf);

// --- as the default of a specialization constant
// run: 1
layout(constant_id = 0) const double stride = 0.1;
@ o[0] = uint(stride == 0.1lf);

// --- what has been a float has the digits of one
// run: 1 1 1 1 1 1
const float named = 0.1, listed[] = {0.1};
const double rounded = 0.100000001490116119384765625lf;
o[0] = uint(double(named) == rounded);
o[1] = uint(double(float(0.1)) == rounded);
o[2] = uint(double(vec2(0.1lf).x) == rounded);
o[3] = uint(double(listed[0]) == rounded);
o[4] = uint(double(uintBitsToFloat(0x3dcccccdu)) == rounded);
o[5] = uint(double(named * 2.0) == rounded * 2.0);

// --- one spelling serves as a float and as a double
// run: 1 0.1
double wide = 0.1;
float narrow = 0.1;
o[0] = uint(wide == 0.1lf);
o[1] = floatBitsToUint(narrow);

// --- finite constants that fold to an infinity or a NaN
#extension GL_EXT_shader_explicit_arithmetic_types : require
@ float a = 1e39;               // warning: as a 'float', this constant is infinite
float b = 3.0 / 0.0 * 2.0;      // warning: as a 'float', this constant is infinite
float c = 0.0 / 0.0 + -1.0 / 0.0;
vec2 d = sqrt(vec2(1.0, -1.0)); // warning: as a 'vec2', this constant is not a number
float e = float(1e300lf);       // warning: as a 'float', this constant is infinite
double f = 1e300 * 1e300;       // warning: as a 'double', this constant is infinite
float16_t g = float16_t(70000); // warning: as a 'float16_t', this constant is infinite
float16_t lowest = float16_t(-1.7e38);
float16_t h = 70000.0hf;        // warning: as a 'float16_t', this constant is infinite

// --- an infinity that is made from its bits gets no warning
// run: 0xff800000
const float infinity = uintBitsToFloat(0x7f800000u);
o[0] = floatBitsToUint(min(-2.0 * infinity, 0.0));
