kernel void bits(global int *i, global uint *u, global char4 *c, global uchar4 *b) {
    i[0] = bitfield_insert(i[1], 111, 2, 3) + bitfield_extract_signed(i[2], 4, 5) + bit_reverse(i[3]);
    u[0] = bitfield_extract_unsigned(u[1], 6, 7);
    i[4] = dot(c[0], c[1]) + dot(b[0], b[1]) + dot(c[0], b[1]) + dot_acc_sat(c[0], c[1], 112);
    i[5] = dot_4x8packed_ss_int(u[2], 113) + dot_4x8packed_uu_uint(u[2], 114) + dot_4x8packed_su_int(u[2], 115);
    i[6] = dot_acc_sat_4x8packed_ss_int(u[3], 116, 117);
}
