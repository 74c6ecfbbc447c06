#pragma OPENCL EXTENSION cl_intel_device_side_avc_motion_estimation : enable
#define OVERLOADED __attribute__((overloadable))
uint2 OVERLOADED intel_sub_group_media_block_read_ui2(int2, int, int, read_only image2d_t);
uchar OVERLOADED intel_sub_group_media_block_read_uc(int2, int, int, read_only image2d_t);
void OVERLOADED intel_sub_group_media_block_write_us4(int2, int, int, ushort4, write_only image2d_t);
ushort OVERLOADED intel_convert_bfloat16_as_ushort(float);
ushort4 OVERLOADED intel_convert_bfloat164_as_ushort4(float4);
float OVERLOADED intel_convert_as_bfloat16_float(ushort);
float4 OVERLOADED intel_convert_as_bfloat164_float4(ushort4);

kernel void blocks(global uint *u, global ushort *s, global uint2 *pair, global ushort4 *quad, global float4 *f,
                   read_only image2d_t in, write_only image2d_t to, int2 at) {
    u[0] = intel_sub_group_shuffle(u[1], 1) + intel_sub_group_shuffle_xor(u[2], 2);
    u[3] = intel_sub_group_shuffle_down(101u, 102u, 3) + intel_sub_group_shuffle_up(103u, 104u, 4);
    pair[0] = intel_sub_group_block_read2(u) + intel_sub_group_block_read(u) + intel_sub_group_block_read2(in, at);
    quad[0] = intel_sub_group_block_read_us4(s);
    intel_sub_group_block_write(u, 105);
    intel_sub_group_block_write_us4(s, quad[1]);
    intel_sub_group_block_write2(to, at, pair[1]);
    pair[2] = intel_sub_group_media_block_read_ui2(at, 8, 2, in) + intel_sub_group_media_block_read_uc(at, 16, 1, in);
    intel_sub_group_media_block_write_us4(at, 4, 8, quad[2], to);
    quad[3] = intel_convert_bfloat164_as_ushort4(f[0]) + intel_convert_bfloat16_as_ushort(f[1].x);
    f[2] = intel_convert_as_bfloat164_float4(quad[4]) + intel_convert_as_bfloat16_float(s[0]);
}

#define AVC(NAME) intel_sub_group_avc_##NAME
kernel void motion(read_only image2d_t source, read_only image2d_t reference, sampler_t sampler, global ulong *out,
                   ushort2 at, short2 offset) {
    AVC(ime_payload_t) ime = AVC(ime_initialize)(at, 1, 2);
    ime = AVC(ime_set_single_reference)(offset, 3, ime);
    ime = AVC(mce_convert_to_ime_payload)(AVC(mce_set_ac_only_haar)(AVC(ime_convert_to_mce_payload)(ime)));
    out[0] = AVC(mce_get_default_inter_base_multi_reference_penalty)(4, 5) + AVC(mce_get_default_non_dc_luma_intra_penalty)();
    AVC(ime_result_t) found = AVC(ime_evaluate_with_single_reference)(source, reference, sampler, ime);
    out[1] = AVC(ime_get_motion_vectors)(found) + AVC(ime_ref_window_size)(6, 0).x;
    AVC(ime_result_dual_reference_streamout_t) both =
        AVC(ime_evaluate_with_dual_reference_streamout)(source, reference, reference, sampler, ime);
    out[2] = AVC(ime_get_streamout_major_shape_motion_vectors)(both, 7, 1);
    AVC(ref_payload_t) ref = AVC(fme_initialize)(at, out[1], 1, 2, 3, 0, 2);
    out[3] = AVC(ref_get_inter_distortions)(AVC(ref_evaluate_with_multi_reference)(source, 8, 1, sampler, ref));
    AVC(sic_payload_t) sic = AVC(sic_configure_ipe)(1, 2, 3, 4, 5, 6, 0, AVC(sic_initialize)(at));
    out[4] = AVC(sic_get_ipe_luma_shape)(AVC(sic_evaluate_ipe)(source, sampler, sic));
}
