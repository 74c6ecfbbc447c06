float __attribute__((overloadable)) atomic_fetch_add_explicit(volatile global atomic_float *, float, memory_order, memory_scope);
float __attribute__((overloadable)) atomic_fetch_min_explicit(volatile global atomic_float *, float, memory_order, memory_scope);
float __attribute__((overloadable)) atomic_fetch_max_explicit(volatile global atomic_float *, float, memory_order, memory_scope);

kernel void floats(global atomic_float *a, global float *out) {
    out[0] = atomic_fetch_add_explicit(a, 2.0f, memory_order_relaxed, memory_scope_device);
    out[1] = atomic_fetch_min_explicit(a, 2.0f, memory_order_acquire, memory_scope_work_group);
    out[2] = atomic_fetch_max_explicit(a, 2.0f, memory_order_seq_cst, memory_scope_device);
}
