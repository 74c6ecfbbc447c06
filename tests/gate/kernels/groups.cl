#define ARITHMETIC(PREFIX, OP) *i += PREFIX##OP(41); *u += PREFIX##OP(42u); *f += PREFIX##OP(2.0f);
#define COLLECTIVE(PREFIX) ARITHMETIC(PREFIX, add) ARITHMETIC(PREFIX, min) ARITHMETIC(PREFIX, max)
#define UNEVEN(PREFIX) COLLECTIVE(PREFIX) ARITHMETIC(PREFIX, mul) \
    *i += PREFIX##and(43) + PREFIX##or(44) + PREFIX##xor(45); \
    *i += PREFIX##logical_and(*i) + PREFIX##logical_or(*i) + PREFIX##logical_xor(*i);

kernel void even(global int *i, global uint *u, global float *f) {
    COLLECTIVE(work_group_reduce_) COLLECTIVE(work_group_scan_inclusive_) COLLECTIVE(work_group_scan_exclusive_)
    COLLECTIVE(sub_group_reduce_) COLLECTIVE(sub_group_scan_inclusive_) COLLECTIVE(sub_group_scan_exclusive_)
    *i += work_group_all(*i) + work_group_any(*i) + sub_group_all(*i) + sub_group_any(*i);
    *i += work_group_broadcast(46, 1) + work_group_broadcast(47, 1, 2) + work_group_broadcast(48, 1, 2, 3);
    *i += sub_group_broadcast(49, 4);
}

kernel void uneven(global int *i, global uint *u, global float *f, global uint4 *b) {
    UNEVEN(sub_group_non_uniform_reduce_) UNEVEN(sub_group_non_uniform_scan_inclusive_)
    UNEVEN(sub_group_non_uniform_scan_exclusive_)
    *i += sub_group_clustered_reduce_add(51, 4) + sub_group_clustered_reduce_logical_or(*i, 8);
    *i += sub_group_elect() + sub_group_non_uniform_all(*i) + sub_group_non_uniform_any(*i);
    *i += sub_group_non_uniform_all_equal(52) + sub_group_non_uniform_broadcast(53, 5) + sub_group_broadcast_first(54);
    *b = sub_group_ballot(*i);
    *i += sub_group_inverse_ballot(*b) + sub_group_ballot_bit_extract(*b, 6) + sub_group_ballot_bit_count(*b);
    *i += sub_group_ballot_inclusive_scan(*b) + sub_group_ballot_exclusive_scan(*b);
    *i += sub_group_ballot_find_lsb(*b) + sub_group_ballot_find_msb(*b);
    *i += sub_group_shuffle(55, 1) + sub_group_shuffle_xor(56, 2) + sub_group_shuffle_up(57, 3);
    *i += sub_group_shuffle_down(58, 4) + sub_group_rotate(59, 5) + sub_group_clustered_rotate(60, 6, 8);
    *b += get_sub_group_eq_mask() + get_sub_group_ge_mask() + get_sub_group_gt_mask();
    *b += get_sub_group_le_mask() + get_sub_group_lt_mask();
}

kernel void places(global size_t *out) {
    out[0] = get_global_id(0) + get_local_id(1) + get_group_id(2) + get_global_size(0) + get_local_size(1);
    out[1] = get_num_groups(2) + get_global_offset(0) + get_work_dim() + get_enqueued_local_size(1);
    out[2] = get_global_linear_id() + get_local_linear_id() + get_sub_group_size() + get_max_sub_group_size();
    out[3] = get_num_sub_groups() + get_enqueued_num_sub_groups() + get_sub_group_id() + get_sub_group_local_id();
}
