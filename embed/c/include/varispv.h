// varispv: an HLSL to SPIR-V compiler with a feature gate, function variants, a specializer and reflection.
// Written by `cargo xtask generate` from embed/c. Do not edit.
//
// - The library has no global state, and starts no thread. Any number of threads may use a handle at once, through
//   the functions that take it as `const`.
// - A function that returns a handle gives it to the caller, who frees it with its `_free` function, which takes NULL
//   too. Every other pointer that is returned belongs to the handle that it came from, and lasts as long.
// - No function keeps a pointer that it was given.
// - Strings are UTF-8 and end with a zero. A required pointer that is NULL makes the error V0001.
// - A function that has the parameter `error` stores NULL there, or on failure a result with the diagnostics, which
//   the caller frees. `error` itself may be NULL.
// - Later releases add members only to the ends of VarispvDiagnostic, VarispvInspection and VarispvReflection.

#ifndef VARISPV_H
#define VARISPV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct VkInstance_T;
struct VkPhysicalDevice_T;
struct VkDeviceCreateInfo;

// Stands for a number that the module does not have.
#define VARISPV_NONE 4294967295

// What a type's scalars are.
typedef enum {
  // An image, a sampler, or anything else without a layout.
  VARISPV_BASE_OPAQUE = 0,
  VARISPV_BASE_BOOL = 1,
  VARISPV_BASE_INT = 2,
  VARISPV_BASE_UINT = 3,
  VARISPV_BASE_FLOAT = 4,
  // A device address.
  VARISPV_BASE_ADDRESS = 5,
  VARISPV_BASE_STRUCT = 6,
} VarispvBase;

// How diagnostics are written as text.
typedef enum {
  // With source excerpts.
  VARISPV_FORMAT_HUMAN = 0,
  // `file:line:column: error: text [CODE]`, one line each.
  VARISPV_FORMAT_SHORT = 1,
  // One JSON document.
  VARISPV_FORMAT_JSON = 2,
  // One SARIF 2.1.0 log.
  VARISPV_FORMAT_SARIF = 3,
} VarispvFormat;

// Lets compilations share the work on the headers that they have in common. It never changes a result. It holds up to
// about 200 MB for each compilation that runs at once, until it and the compilers that have it are freed.
typedef struct VarispvCache VarispvCache;

// Compiles HLSL with one set of flags.
typedef struct VarispvCompiler VarispvCompiler;

// What is known of a device. What is not stated about it does not match.
typedef struct VarispvDevice VarispvDevice;

// What a call gave. Functions that return one never return NULL.
typedef struct VarispvResult VarispvResult;

// Serves an included file, on the thread and the stack that called the compiler. It returns false if there is none at
// `path`, and the search goes on. The bytes are copied before it is called again. It must not throw or `longjmp`.
typedef bool (*VarispvInclude)(void *user, const char *path, const void **data, size_t *size);

// `PFN_vkVoidFunction`.
typedef void (*VarispvVoidFunction)(void);

// `PFN_vkGetInstanceProcAddr`.
typedef VarispvVoidFunction (*VarispvGetInstanceProcAddr)(struct VkInstance_T *instance, const char *name);

// A range of a source. Lines and columns count from 1, and columns count characters.
typedef struct {
  // NULL if there is no such place.
  const char *file;
  uint32_t line;
  uint32_t column;
  uint32_t end_line;
  uint32_t end_column;
  // What there is to say at the place; may be empty.
  const char *label;
} VarispvLocation;

// An error or a warning.
typedef struct {
  bool is_error;
  // Its stable code, such as "V0102".
  const char *code;
  const char *message;
  VarispvLocation location;
  // Other places, such as the calls that lead to it.
  const VarispvLocation *related;
  size_t related_count;
  const char *const *notes;
  size_t note_count;
  const char *const *helps;
  size_t help_count;
  // Text that would mend the fault in place of `location`, or NULL.
  const char *replacement;
} VarispvDiagnostic;

// A variant, or a base.
typedef struct {
  const char *name;
  // When it is chosen, given that no earlier one is; NULL for always.
  const char *condition;
  // The capabilities and extensions that come with it.
  const char *const *needs;
  size_t need_count;
  // Whether the device gets it; false if no device was given.
  bool is_chosen;
  // Why the device does not get it, or NULL.
  const char *reason;
} VarispvVariant;

// A function or an entry point that has variants.
typedef struct {
  // The base's name.
  const char *name;
  // The execution model of an entry point, or NULL.
  const char *stage;
  // The variants and the base, in the order in which they are tried.
  const VarispvVariant *variants;
  size_t variant_count;
} VarispvSlot;

// A module's variants.
typedef struct {
  // The capabilities and extensions that it needs on every device.
  const char *const *needs;
  size_t need_count;
  const VarispvSlot *slots;
  size_t slot_count;
} VarispvInspection;

// A type.
typedef struct {
  // Its name without `array`: a struct's own, or one such as "float4x3".
  const char *name;
  VarispvBase base;
  // The bits in each scalar.
  uint32_t bits;
  // The components of a vector, or of a column of a matrix; otherwise 1.
  uint32_t components;
  // The columns of a matrix in SPIR-V, which are HLSL's rows; otherwise 1.
  uint32_t columns;
  // Its index in `VarispvReflection::structs`, or VARISPV_NONE.
  uint32_t struct_index;
  // The lengths of an array, outermost first; 0 for none.
  const uint32_t *array;
  size_t array_count;
} VarispvType;

// An input or an output.
typedef struct {
  const char *name;
  // Its HLSL semantic, or NULL.
  const char *semantic;
  // Its type, for one vertex.
  VarispvType type;
  // VARISPV_NONE for a built-in.
  uint32_t location;
  uint32_t component;
  // A built-in's name in SPIR-V, or NULL.
  const char *built_in;
  const char *condition;
} VarispvVarying;

// An entry point.
typedef struct {
  const char *name;
  // Its execution model, such as "GLCompute".
  const char *stage;
  // Its `VkShaderStageFlagBits`.
  uint32_t stage_flag;
  // Zeros in a stage without workgroups.
  uint32_t workgroup_size[3];
  // For each side, the specialization constant that sets it, or VARISPV_NONE.
  uint32_t workgroup_spec_ids[3];
  const VarispvVarying *inputs;
  size_t input_count;
  const VarispvVarying *outputs;
  size_t output_count;
  const char *condition;
} VarispvEntryPoint;

// A `VkDescriptorSetLayoutBinding`, with its set.
typedef struct {
  uint32_t set;
  uint32_t binding;
  // A `VkDescriptorType`.
  uint32_t descriptor_type;
  // 0 for an array without a size, for which the application chooses.
  uint32_t count;
  // The `VkShaderStageFlags` of the entry points that use it.
  uint32_t stages;
} VarispvLayoutBinding;

// A variable that has descriptors.
typedef struct {
  const char *name;
  VarispvLayoutBinding layout;
  // For a buffer, the block.
  VarispvType type;
  bool is_writable;
  // Or VARISPV_NONE.
  uint32_t input_attachment_index;
  const char *condition;
} VarispvBinding;

// A `VkPushConstantRange`.
typedef struct {
  uint32_t stages;
  uint32_t offset;
  uint32_t size;
} VarispvPushConstantRange;

// A block of push constants.
typedef struct {
  const char *name;
  VarispvType type;
  VarispvPushConstantRange range;
  const char *condition;
} VarispvPushConstants;

// A specialization constant.
typedef struct {
  const char *name;
  uint32_t id;
  VarispvType type;
  // The default of a boolean or an integer; that of a `uint64_t` wraps round.
  int64_t default_integer;
  // The default of a float.
  double default_float;
  const char *condition;
} VarispvSpecConstant;

// A member of a struct. The numbers are in bytes, or are VARISPV_NONE.
typedef struct {
  const char *name;
  VarispvType type;
  uint32_t offset;
  uint32_t size;
  uint32_t array_stride;
  uint32_t matrix_stride;
  // As SPIR-V has it, which is HLSL's `column_major`.
  bool is_row_major;
} VarispvMember;

// A struct or a block.
typedef struct {
  const char *name;
  // Its bytes up to the end of its last member, or VARISPV_NONE.
  uint32_t size;
  const VarispvMember *members;
  size_t member_count;
} VarispvStruct;

// A module's interface. A name that the module lacks is empty. An item's `condition` says which devices get it, and
// is NULL if all do.
typedef struct {
  const VarispvEntryPoint *entry_points;
  size_t entry_point_count;
  // By set and binding. Several can share one.
  const VarispvBinding *bindings;
  size_t binding_count;
  const VarispvPushConstants *push_constants;
  size_t push_constant_count;
  const VarispvSpecConstant *spec_constants;
  size_t spec_constant_count;
  const VarispvStruct *structs;
  size_t struct_count;
  // The pipeline layout that serves every entry point and variant: one item for each set and binding, in order.
  const VarispvLayoutBinding *layout_bindings;
  size_t layout_binding_count;
  // That layout's one range of push constants, or NULL.
  const VarispvPushConstantRange *layout_push_constants;
} VarispvReflection;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "0.1.0".
const char *varispv_version(void);

// A compiler with DXC's flags, such as {"-T", "ps_6_0", "-E", "main"}, but none that names a file to read or write.
// NULL on failure, and in a run-time build of the library.
VarispvCompiler *varispv_compiler_new(const char *const *flags, size_t flag_count, VarispvResult **error);

// Resolves variants for a device at once, as `--device` does. NULL undoes that.
void varispv_compiler_set_device(VarispvCompiler *compiler, const VarispvDevice *device);

// Holds code to what every device is known to have, as `--profile` does; a variant may exceed it. NULL undoes that.
bool varispv_compiler_set_baseline(VarispvCompiler *compiler, const VarispvDevice *baseline, VarispvResult **error);

// Gives a compiler a cache, which any number of compilers on any threads may share. NULL takes it away.
void varispv_compiler_set_cache(VarispvCompiler *compiler, const VarispvCache *cache);

// An empty cache.
VarispvCache *varispv_cache_new(void);

// Frees a cache. Compilers that have it may go on using it.
void varispv_cache_free(VarispvCache *cache);

// Frees a compiler.
void varispv_compiler_free(VarispvCompiler *compiler);

// Compiles `source`, the `size` bytes of the file `name`, in UTF-8 or in UTF-16 with a byte order mark.
// `include` gets `user`; if it is NULL, includes are read from the disk. See `varispv_result_words`.
VarispvResult *varispv_compile(const VarispvCompiler *compiler,
                               const char *name,
                               const void *source,
                               size_t size,
                               VarispvInclude include,
                               void *user);

// Like `varispv_compile`, but stops after preprocessing. See `varispv_result_text`.
VarispvResult *varispv_preprocess(const VarispvCompiler *compiler,
                                  const char *name,
                                  const void *source,
                                  size_t size,
                                  VarispvInclude include,
                                  void *user);

// A device of which nothing is stated: it gets every base.
VarispvDevice *varispv_device_new(void);

// The device that a Vulkan profile describes, or what `vulkaninfo --json` writes; NULL on failure.
// `name` picks one of several profiles, and may be NULL. The profiles that it builds on must be in the same text.
VarispvDevice *varispv_device_from_profile(const char *json, size_t size, const char *name, VarispvResult **error);

// A real device as `create_info` creates it: only the version, extensions and features that are enabled count.
// `api_version` is the instance's `VkApplicationInfo::apiVersion`, or 0 if it has none. NULL on failure.
VarispvDevice *varispv_device_from_vulkan(VarispvGetInstanceProcAddr get_instance_proc_addr,
                                          struct VkInstance_T *instance,
                                          uint32_t api_version,
                                          struct VkPhysicalDevice_T *physical_device,
                                          const struct VkDeviceCreateInfo *create_info,
                                          VarispvResult **error);

// A copy, to state more about for one pipeline. NULL if `device` is.
VarispvDevice *varispv_device_clone(const VarispvDevice *device);

// States more about a device, as a flag of `varispv specialize` does: "spec-const" with "quality=2,3=true",
// "subgroup-size" with "32", "fnvar-arch" with "sm86", and so on. On failure the device is as it was.
bool varispv_device_state(VarispvDevice *device, const char *flag, const char *value, VarispvResult **error);

// Frees a device.
void varispv_device_free(VarispvDevice *device);

// Gates any compiler's module, which messages call `name`. The flags are -fspv-target-env=, -fspv-extension= and
// -fspv-capability=. `baseline` is what every device is known to have, as `--profile` is, and may be NULL.
VarispvResult *varispv_check(const char *name,
                             const uint32_t *words,
                             size_t word_count,
                             const char *const *flags,
                             size_t flag_count,
                             const VarispvDevice *baseline);

// The plain module for a device; one that the device cannot run is an error. See `varispv_result_words`.
VarispvResult *varispv_specialize(const char *name,
                                  const uint32_t *words,
                                  size_t word_count,
                                  const VarispvDevice *device);

// A module's variants, and which of them a device gets, if that is not NULL. See `varispv_result_inspection`.
VarispvResult *varispv_inspect(const char *name, const uint32_t *words, size_t word_count, const VarispvDevice *device);

// The interface of any compiler's module, plain or multi-target. See `varispv_result_reflection`, and
// `varispv_result_text` for the same as JSON.
VarispvResult *varispv_reflect(const char *name, const uint32_t *words, size_t word_count);

// Whether the call had no error. It may have had warnings.
bool varispv_result_ok(const VarispvResult *result);

// The module that `varispv_compile` or `varispv_specialize` made, with its number of words; or NULL and 0.
const uint32_t *varispv_result_words(const VarispvResult *result, size_t *count);

// The source that `varispv_preprocess` made, or the JSON of `varispv_reflect`; or NULL.
const char *varispv_result_text(const VarispvResult *result);

// The path of an included file, in the order first met, for knowing when to compile again; NULL past the last.
const char *varispv_result_included(const VarispvResult *result, size_t index);

// A diagnostic as fields, in the order found; NULL past the last.
const VarispvDiagnostic *varispv_result_diagnostic(const VarispvResult *result, size_t index);

// All diagnostics as text in a `VarispvFormat`. It is never NULL.
const char *varispv_result_messages(const VarispvResult *result, uint32_t format);

// What `varispv_inspect` found, or NULL.
const VarispvInspection *varispv_result_inspection(const VarispvResult *result);

// What `varispv_reflect` found, or NULL.
const VarispvReflection *varispv_result_reflection(const VarispvResult *result);

// Frees a result, with all that it points to.
void varispv_result_free(VarispvResult *result);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* VARISPV_H */
