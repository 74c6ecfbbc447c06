kernel void packets(read_only pipe int in, write_only pipe int to, global int *out) {
    out[0] = read_pipe(in, out) + write_pipe(to, out);
    reserve_id_t from = reserve_read_pipe(in, 91), into = reserve_write_pipe(to, 92);
    out[1] = read_pipe(in, from, 93, out) + write_pipe(to, into, 94, out) + is_valid_reserve_id(from);
    commit_read_pipe(in, from);
    commit_write_pipe(to, into);
    work_group_commit_read_pipe(in, work_group_reserve_read_pipe(in, 95));
    work_group_commit_write_pipe(to, work_group_reserve_write_pipe(to, 96));
    sub_group_commit_read_pipe(in, sub_group_reserve_read_pipe(in, 97));
    sub_group_commit_write_pipe(to, sub_group_reserve_write_pipe(to, 98));
    out[2] = get_pipe_num_packets(in) + get_pipe_max_packets(in) + get_pipe_num_packets(to) + get_pipe_max_packets(to);
}
