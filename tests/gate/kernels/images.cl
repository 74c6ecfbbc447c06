#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void texels(read_only image2d_t in, write_only image2d_t to, sampler_t sampler, read_write image1d_t both,
                   read_only image2d_depth_t depth, read_only image2d_msaa_t many, global float4 *f, global int4 *i,
                   global uint4 *u, global half4 *h) {
    f[0] = read_imagef(in, sampler, f[1].xy) + read_imagef(in, i[0].xy) + read_imagef(both, 81);
    i[1] = read_imagei(in, sampler, i[0].xy) + read_imagei(in, i[2].xy);
    u[0] = read_imageui(in, sampler, i[0].xy) + read_imageui(in, i[2].xy);
    h[0] = read_imageh(in, i[3].xy);
    f[2] = read_imagef(depth, i[4].xy) + read_imagef(many, i[4].xy, 3) + read_imagef(in, sampler, f[1].xy, 2.0f);
    f[3] = read_imagef(in, sampler, f[1].xy, f[4].xy, f[4].zw);
    write_imagef(to, i[5].xy, f[5]);
    write_imagei(to, i[5].xy, i[6]);
    write_imageui(to, i[5].xy, u[1]);
    write_imageh(to, i[5].xy, h[1]);
    write_imagef(to, i[5].xy, 2, f[6]);
}

kernel void queries(read_only image1d_t line, read_only image2d_t flat, read_only image3d_t deep,
                    read_only image2d_array_t layers, read_only image1d_buffer_t buffer, write_only image1d_array_t rows,
                    read_only image2d_array_depth_t depths, read_only image2d_msaa_t many, global int *out) {
    out[0] = get_image_width(line);
    out[1] = get_image_height(flat);
    out[2] = get_image_depth(deep);
    out[3] = get_image_array_size(layers);
    out[4] = get_image_width(buffer);
    out[5] = get_image_array_size(rows);
    out[6] = get_image_dim(depths).x;
    out[7] = get_image_channel_data_type(flat) + get_image_channel_order(flat);
    out[8] = get_image_num_mip_levels(flat) + get_image_num_samples(many);
}
