// An array of specialized size can be used as a whole, though no list of values can make one.
layout(constant_id = 0) const int count = 2;
struct Row { uint cells[count]; uint last; };
Row row_from(uint first) {
    uint cells[count];
    for (int k = 0; k < count; ++k) cells[k] = first + k;
    return Row(cells, 9u);
}

// --- as a member of a struct
// run: 4 9
// specialize: 0=5
// run: 7 9
Row row = row_from(i[3]);
o[0] = row.cells[count - 1];
o[1] = row.last;

// --- as an element of an array, and in a list
// run: 2 4 8
// specialize: 0=5
// run: 5 7 8
uint grid[2][count] = uint[][count](row_from(i[1]).cells, row_from(i[3]).cells);
Row rows[] = {row_from(0u), {grid[1], 8u}};
o[0] = grid[0][count - 1];
o[1] = rows[i[1]].cells[count - 1];
o[2] = rows[1].last;

// --- another name for the constant gives the same type
// run: 4 2
// specialize: 0=5
// run: 7 5
const int width = count;
uint last_of(uint cells[width]) { return cells[width - 1]; }
@ const int size = width;
uint copy[size] = row_from(i[3]).cells;
o[0] = last_of(copy);
o[1] = size;

// --- an array of zeros keeps its specialized length within constants
// run: 0 2 1 1 0
// specialize: 0=5
// run: 0 2 1 1 0
#extension GL_EXT_null_initializer : require
const uint zeros[count] = {};
const Row blank = {};
const Row row = Row(zeros, 2u);
@ Row rows[] = {row, {{}, 1u}, Row(blank.cells, 3u)};
o[0] = rows[i[2]].cells[count - 1];
o[1] = row.last;
o[2] = rows[i[1]].last;
o[3] = (true ? blank.cells : zeros)[i[count - 1]] + 1u;
o[4] = row.cells[i[count - 1]];

// --- its own elements cannot be listed
Row row = {{1u, 2u}, 3u};  // error: cannot be constructed: a size in it is a specialization constant
