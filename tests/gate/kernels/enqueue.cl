kernel void parent(global int *out, global ulong *times) {
    queue_t queue = get_default_queue();
    size_t sizes[3] = {out[1], out[2], out[3]}, pair[2] = {out[1], out[2]};
    clk_event_t first = create_user_event(), second;
    out[4] = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(64), ^{ out[0] = 1; });
    out[5] = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(64, 8), 1, &first, &second, ^{ out[0] = 2; });
    out[6] = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1, 64, 8), ^{ out[0] = 3; });
    out[7] = get_kernel_work_group_size(^{ out[0] = 4; }) + get_kernel_preferred_work_group_size_multiple(^{ out[0] = 5; });
    out[8] = get_kernel_sub_group_count_for_ndrange(ndrange_2D(pair), ^{ out[0] = 6; });
    out[9] = get_kernel_max_sub_group_size_for_ndrange(ndrange_3D(sizes, sizes), ^{ out[0] = 7; });
    out[10] = enqueue_marker(queue, 1, &first, &second) + is_valid_event(second);
    retain_event(second);
    set_user_event_status(first, CL_COMPLETE);
    capture_event_profiling_info(second, CLK_PROFILING_COMMAND_EXEC_TIME, times);
    release_event(second);
}
