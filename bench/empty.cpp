// The floor of the cold figures: what it costs to start and end any process.
int main() { return 0; }
