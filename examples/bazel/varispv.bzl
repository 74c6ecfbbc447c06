"""Rules that compile HLSL with varispv.

The program is one file, reads only the inputs that an action declares, and writes the same bytes on every machine. So the
actions can be cached and executed remotely.
"""

_PROGRAM = attr.label(
    doc = "The varispv program.",
    default = "//:tools/varispv",
    allow_single_file = True,
    executable = True,
    cfg = "exec",
)

def _run(ctx, mnemonic, inputs, arguments, output_flag):
    module = ctx.actions.declare_file(ctx.label.name + ".spv")
    ctx.actions.run(
        executable = ctx.executable.program,
        arguments = arguments + ctx.attr.flags + ["--format", "short", output_flag, module.path],
        inputs = inputs,
        outputs = [module],
        mnemonic = mnemonic,
    )
    return [DefaultInfo(files = depset([module]))]

def _shader_impl(ctx):
    return _run(ctx, "VarispvCompile", [ctx.file.src] + ctx.files.hdrs, ["compile", ctx.file.src.path], "-Fo")

def _device_shader_impl(ctx):
    arguments = ["specialize", ctx.file.shader.path, "--device", ctx.file.device.path]
    return _run(ctx, "VarispvSpecialize", [ctx.file.shader, ctx.file.device], arguments, "-o")

varispv_shader = rule(
    doc = "Compiles a shader to NAME.spv.",
    implementation = _shader_impl,
    attrs = {
        "flags": attr.string_list(doc = "The flags of `varispv compile`, with -T among them."),
        "hdrs": attr.label_list(doc = "Every file that it includes.", allow_files = True),
        "program": _PROGRAM,
        "src": attr.label(doc = "The source.", allow_single_file = True, mandatory = True),
    },
)

varispv_device_shader = rule(
    doc = "Specializes a shader for a device, to NAME.spv.",
    implementation = _device_shader_impl,
    attrs = {
        "device": attr.label(doc = "A Vulkan profile.", allow_single_file = [".json"], mandatory = True),
        "flags": attr.string_list(doc = "More flags of `varispv specialize`."),
        "program": _PROGRAM,
        "shader": attr.label(doc = "A multi-target module.", allow_single_file = [".spv"], mandatory = True),
    },
)
