#ifdef TRACING
#define TRACE() printf("%d\n", warp)
#else
#define TRACE() (void)0
#endif
