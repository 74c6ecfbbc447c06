load(":varispv.bzl", "varispv_device_shader", "varispv_shader")

# Put the program here, or give each rule another `program`.
exports_files(["tools/varispv"])

varispv_shader(
    name = "fill",
    src = "fill.hlsl",
    hdrs = ["pattern.hlsli"],
    flags = [
        "-Tcs_6_0",
        "-fspv-target-env=vulkan1.1",
        "--option=STRIPES=0,1",
    ],
)

varispv_device_shader(
    name = "fill_phone",
    device = "phone.json",
    flags = ["--spec-const=STRIPES=1"],
    shader = ":fill",
)
