// Ways in which a remembered value can outlive what it stands for. Both `yes` and `no` are known only at run time.
#define yes (a.x > 0.0)
#define no (a.x < 0.0)

// --- a partial store changes the whole value
// pixel: 9 2 3 4
vec4 v = a; v.x = 9.0; o = v;

// --- a value assigned in a branch holds only if the branch ran
// pixel: 2 3
float y = a.y, x = a.z, w = a.z;
if (yes) x = y;
if (no) w = y;
o.xy = vec2(x, w);

// --- an else does not hide what the first arm wrote
// pixel: 3 2 0
float x = a.y, w = a.y;
if (yes) x += 1.0; else o.z = 5.0;
if (no) w += 1.0; else o.z = 0.0;
o.xy = vec2(x, w);

// --- nor does the other arm of ?:
// pixel: 7 7 2 0
float x = a.y, w = a.y;
o.y = yes ? (x = 7.0) : 0.0;
o.w = no ? (w = 7.0) : 0.0;
o.xz = vec2(x, w);

// --- a loop may run zero times
// pixel: 2 3
float y = a.y, x = a.z, w = a.z;
for (int k = 0; k < n; ++k) x = y;
for (int k = 0; k < n - 3; ++k) w = y;
o.xy = vec2(x, w);

// --- the continue block cannot reuse a load from after a continue
// pixel: 8 3
o.xy = vec2(8.0);
for (int k = 0; k < 9; k += n) { if (yes) continue; o.x = float(n); }
for (int k = 0; k < 9; k += n) { if (no) continue; o.y = float(n); }

// --- a dynamic index into a value
// pixel: 2 4
vec4 v = a; o.x = v[i]; o.y = v[n];

// --- a dynamic index into a constant and into a temporary
// pixel: 2 4 6
const float t[2] = float[](1.0, 2.0);
@ o.x = t[i]; o.y = (a * 2.0)[i]; o.z = float[](5.0, a.y * 3.0)[i];

// --- a merge of many paths, each of which is the only one to change some value
// pixel: 1000 100 10 1
float changedOn(int path) {
    float first = 0.0, second = 0.0, third = 0.0, fourth = 0.0;
    switch (path) {
    case 0: first = 1000.0; break;
    case 1: second = 100.0; break;
    case 2: third = 10.0; break;
    default: fourth = 1.0;
    }
    return first + second + third + fourth;
}
@ o = vec4(changedOn(i - 1), changedOn(i), changedOn(n - 1), changedOn(n));
