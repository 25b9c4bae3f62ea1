namespace shapes {
#ifdef WIDE
typedef long long index_t;
#else
typedef unsigned char index_t;
#endif
struct Shape {
  index_t rows;
};
} // namespace shapes
