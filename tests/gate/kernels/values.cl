#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void conversions(global float4 *f, global int4 *i, global uint4 *u, global uchar4 *c, global double *d,
                        global float *s, global short *h, global long *l) {
    i[1] = convert_int4_sat(f[0]) + convert_int4_rte(f[1]) + convert_int4_sat_rtn(f[2]) + convert_int4(f[3]);
    u[1] = convert_uint4_rtp(f[4]) + convert_uint4_sat(i[2]) + convert_uint4(c[0]);
    c[1] = convert_uchar4_sat(u[2]) + convert_uchar4_sat(i[3]) + convert_uchar4_sat_rtz(f[5]);
    i[4] = convert_int4_sat(u[3]);
    f[6] = convert_float4_rtz(i[5]) + convert_float4_rtp(u[4]) + convert_float4(i[6]);
    s[0] = convert_float_rtn(d[0]);
    h[0] = convert_short_sat(l[0]);
}

kernel void relations(global float4 *f, global int4 *i, global float *s, global int *n) {
    i[0] = isnan(f[0]) + isinf(f[1]) + isfinite(f[2]) + isnormal(f[3]) + signbit(f[4]);
    i[1] = isequal(f[0], f[1]) + islessgreater(f[0], f[2]) + isordered(f[0], f[3]) + isunordered(f[0], f[4]);
    n[0] = isnan(s[0]) + any(i[2]) + all(i[3]);
    s[1] = dot(f[5], f[6]) + fmod(s[2], 2.0f);
    n[1] = popcount(n[2]) + clz(n[3]) + ctz(n[4]);
}

kernel void mathematics(global float4 *f, global int *i, global uint *u, global long *l) {
    f[0] = sin(f[1]) + fmax(f[2], f[3]) + max(f[4], f[5]) + min(f[4], f[6]) + clamp(f[6], f[7], f[8]) + native_exp(f[9]);
    f[1] = cross(f[2], f[3]) + normalize(f[4]) + mad(f[5], f[6], f[7]) + fract(f[2], f) + half_sqrt(f[8]);
    i[0] = abs(i[1]) + add_sat(i[2], 61) + clamp(i[3], 62, 63) + max(i[4], 64) + mad24(i[5], 65, 66) + mul_hi(i[6], 67);
    u[0] = abs_diff(u[1], 68u) + hadd(u[2], 69u) + min(u[3], 70u) + rotate(u[4], 7u) + bitselect(u[5], 71u, 72u);
    l[0] = upsample(i[7], u[6]);
    f[2] = select(f[3], f[4], (int4)(i[8])) + shuffle(f[5], (uint4)(u[7])) + shuffle2(f[5], f[6], (uint4)(u[8]));
}

kernel void memory(global float *f, global half *h, global float4 *v, local float *shared, global int *out) {
    v[0] = vload4(1, f) + vload_half4(2, h) + vloada_half4(3, h) + vload_half(4, h) + vload3(5, f).xyzz;
    vstore4(v[1], 6, f);
    vstore_half(f[1], 7, h);
    vstore_half_rtz(f[2], 8, h);
    vstore_half4(v[2], 9, h);
    vstore_half4_rte(v[3], 10, h);
    vstorea_half4(v[4], 11, h);
    vstorea_half4_rtp(v[5], 12, h);
    prefetch(f, 13);
    event_t event = async_work_group_copy(shared, f, 14, 0);
    event = async_work_group_strided_copy(f, shared, 15, 16, event);
    wait_group_events(1, &event);
    printf("%d\n", 17);
}

kernel void spaces(global int *global *out, int which) {
    int *pointer = which ? (int *)out[0] : (int *)&which;
    out[1] = to_global(pointer);
    *to_local(pointer) = 1;
    *to_private(pointer) = get_fence(pointer);
}
