kernel void old(global int *i, global uint *u, local int *s, global long *l, global ulong *ul, global float *f) {
    i[1] = atomic_add(i, 11) + atomic_sub(i, 12) + atomic_xchg(i, 13) + atomic_inc(i) + atomic_dec(s);
    i[2] = atomic_cmpxchg(i, 14, 15) + atomic_min(i, 16) + atomic_max(u, 17) + atomic_min(u, 18) + atomic_max(i, 19);
    i[3] = atomic_and(i, 20) + atomic_or(i, 21) + atomic_xor(i, 22);
    l[1] = atom_add(l, 23) + atom_inc(l) + atom_dec(l) + atom_cmpxchg(l, 24, 25) + atom_max(ul, 26) + atom_xchg(l, 27);
    f[1] = atomic_xchg(f, 2.0f);
}

kernel void ordered(global atomic_int *a, global atomic_long *l, global atomic_flag *flag, global int *out) {
    out[0] = atomic_load_explicit(a, memory_order_acquire, memory_scope_work_group);
    atomic_store_explicit(a, 31, memory_order_release, memory_scope_device);
    out[1] = atomic_fetch_add_explicit(a, 32, memory_order_acq_rel, memory_scope_all_svm_devices);
    out[2] = atomic_fetch_sub_explicit(a, 33, memory_order_relaxed, memory_scope_sub_group);
    out[3] = atomic_exchange(a, 34) + atomic_fetch_min(a, 35) + atomic_fetch_or(a, 36);
    out[4] = atomic_compare_exchange_strong_explicit(a, out, 37, memory_order_acq_rel, memory_order_acquire,
                                                     memory_scope_work_group);
    out[5] = atomic_load(l);
    atomic_store(l, 38);
    out[6] = atomic_flag_test_and_set(flag);
    atomic_flag_clear(flag);
}

kernel void fences(void) {
    barrier(CLK_LOCAL_MEM_FENCE);
    barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);
    work_group_barrier(CLK_IMAGE_MEM_FENCE, memory_scope_device);
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    read_mem_fence(CLK_LOCAL_MEM_FENCE);
    write_mem_fence(CLK_GLOBAL_MEM_FENCE);
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device);
}
