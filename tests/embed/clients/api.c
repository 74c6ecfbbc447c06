// Uses every function of varispv.h but that for a real device, from plain C. It prints nothing if all is well.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <varispv.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define HOLDS(test) ((test) ? (void)0 : (printf("line %d: %s\n", __LINE__, #test), exit(1)))

static const char SOURCE[] =
    "#include \"values.hlsli\"\n"
    "[[vk::constant_id(2)]] const int bias = -7;\n"
    "uint next(uint x) { return x + bias; }\n"
    "[[fnvar::variant(next)]] uint next_wide(uint x) { return uint(uint64_t(x) * x >> 32); }\n"
    "[numthreads(8, 2, 1)] void main(uint i : SV_GroupIndex) { values[i].count = next(values[i].count); }\n";
static const char HEADER[] = "struct Item { float3 at; uint count; }; RWStructuredBuffer<Item> values : register(u3);";
static const char PROFILE[] =
    "\xef\xbb\xbf{\"capabilities\": {\"a\": {}}, \"profiles\": {\"least\": "
    "{\"api-version\": \"1.1.0\", \"capabilities\": [\"a\"]}}}\r\n";

static bool include(void* caller, const char* path, const void** data, size_t* size) {
    HOLDS(pthread_equal(*(pthread_t*)caller, pthread_self()));
    *data = HEADER;
    *size = strlen(HEADER);
    return strcmp(path, "lib/values.hlsli") == 0;
}

static VarispvResult* compile(const VarispvCompiler* compiler, const char* source) {
    pthread_t self = pthread_self();
    return varispv_compile(compiler, "a.hlsl", source, strlen(source), include, &self);
}

// Frees a result that has an error with some words in it.
static void fails(VarispvResult* result, const char* words) {
    HOLDS(result && !varispv_result_ok(result) && !varispv_result_words(result, NULL));
    HOLDS(strstr(varispv_result_messages(result, VARISPV_FORMAT_SHORT), words));
    varispv_result_free(result);
}

static void* compile_often(void* compiler) {
    for (int turn = 0; turn < 10; ++turn) {
        VarispvResult* result = compile(compiler, SOURCE);
        HOLDS(varispv_result_ok(result));
        varispv_result_free(result);
    }
    return NULL;
}

static void diagnostics(const VarispvCompiler* compiler) {
    VarispvResult* result = compile(compiler, "static uint total;\n[numthreads(1, 1, 1)] void main() { totl = 1; }");
    const VarispvDiagnostic* first = varispv_result_diagnostic(result, 0);
    HOLDS(first->is_error && first->code[0] == 'V' && strstr(first->message, "totl"));
    HOLDS(!strcmp(first->location.file, "a.hlsl") && first->location.line == 2);
    HOLDS(first->location.column == 37 && first->location.end_column == 41);
    HOLDS(first->help_count == 1 && !strcmp(first->replacement, "total") && !varispv_result_diagnostic(result, 1));
    HOLDS(strstr(varispv_result_messages(result, VARISPV_FORMAT_SARIF), "2.1.0"));
    fails(result, "a.hlsl:2:37: error: ");
    fails(compile(compiler, "#include <other.h>"), "not found");
    fails(varispv_compile(compiler, "a.hlsl", "#include <absent.h>", 19, NULL, NULL), "not found");
}

static void reflection(const uint32_t* words, size_t count) {
    VarispvResult* result = varispv_reflect("m.spv", words, count);
    const VarispvReflection* found = varispv_result_reflection(result);
    HOLDS(found->entry_point_count == 1 && found->entry_points[0].workgroup_size[1] == 2);
    HOLDS(found->binding_count == 1 && found->layout_bindings[0].binding == 3 && !found->layout_push_constants);
    const VarispvStruct* block = &found->structs[found->bindings[0].type.struct_index];
    HOLDS(!strcmp(block->name, "type.RWStructuredBuffer.Item") && block->members[0].array_stride == 16);
    HOLDS(found->structs[block->members[0].type.struct_index].members[1].offset == 12);
    HOLDS(found->spec_constants[0].id == 2 && found->spec_constants[0].default_integer == -7);
    HOLDS(strstr(varispv_result_text(result), "\"storage_buffer\""));
    varispv_result_free(result);
}

static bool gets_wide(const uint32_t* words, size_t count, const VarispvDevice* device) {
    VarispvResult* result = varispv_specialize("m.spv", words, count, device);
    size_t plain_count = 0;
    HOLDS(varispv_result_words(result, &plain_count) && plain_count < count);
    varispv_result_free(result);
    result = varispv_inspect("m.spv", words, count, device);
    const VarispvVariant* wide = &varispv_result_inspection(result)->slots[0].variants[0];
    const bool is_chosen = wide->is_chosen;
    HOLDS(!strcmp(wide->needs[0], "Int64") && is_chosen == (wide->reason == NULL));
    varispv_result_free(result);
    return is_chosen;
}

static void devices(VarispvCompiler* compiler, const uint32_t* words, size_t count) {
    VarispvResult* error = NULL;
    VarispvDevice* least = varispv_device_from_profile(PROFILE, strlen(PROFILE), NULL, &error);
    VarispvDevice* wide = varispv_device_clone(least);
    HOLDS(least && !error && varispv_device_state(wide, "--fnvar-capabilities", "Int64", NULL));
    HOLDS(!gets_wide(words, count, least) && gets_wide(words, count, wide));
    HOLDS(!varispv_device_state(wide, "fnvar-capabilities", "Int65", &error));
    fails(error, "Int65");
    HOLDS(!varispv_device_from_profile(PROFILE, strlen(PROFILE), "most", &error));
    fails(error, "most");

    const char* too_large = "[numthreads(1024, 1, 1)] void main() {}";
    VarispvResult* large = compile(compiler, too_large);
    const uint32_t* large_words = varispv_result_words(large, &count);
    fails(varispv_specialize("m.spv", large_words, count, least), "1024");
    fails(varispv_check("m.spv", large_words, count, NULL, 0, least), "1024");
    HOLDS(varispv_compiler_set_baseline(compiler, least, NULL));
    fails(compile(compiler, too_large), "1024");
    HOLDS(varispv_compiler_set_baseline(compiler, NULL, NULL));
    varispv_compiler_set_device(compiler, least);
    fails(compile(compiler, too_large), "1024");
    varispv_result_free(large);
    varispv_device_free(wide);
    varispv_device_free(least);
}

static void mistakes(const uint32_t* words, size_t count) {
    const char *misspelt[] = {"-T", "cs_6_0", "-fspv-target-evn=vulkan1.1"}, *narrow[] = {"-fspv-capability=Shader"};
    VarispvResult* error = NULL;
    HOLDS(!varispv_compiler_new(misspelt, COUNT(misspelt), &error));
    fails(error, "unknown flag");
    HOLDS(!varispv_device_from_vulkan(NULL, NULL, 0, NULL, NULL, &error));
    fails(error, "is NULL");
    fails(varispv_check("m.spv", words, count, narrow, 1, NULL), "Int64");
    fails(varispv_check("m.spv", words, count, misspelt, 1, NULL), "no flag of the gate");
    fails(varispv_compile(NULL, "a.hlsl", "", 0, NULL, NULL), "is NULL");
    fails(varispv_reflect("m.spv", NULL, 9), "is NULL");
    fails(varispv_reflect("m.spv", words, count / 2), "m.spv");
    VarispvDevice* unknown = varispv_device_new();
    fails(varispv_specialize("m.spv", NULL, 0, unknown), "m.spv");
    varispv_device_free(unknown);
    varispv_result_free(NULL);
}

int main(void) {
    const char* flags[] = {"-T", "cs_6_0", "-I", "lib", "-fspv-extension=SPV_INTEL_function_variants"};
    VarispvCompiler* compiler = varispv_compiler_new(flags, COUNT(flags), NULL);
    HOLDS(compiler && strchr(varispv_version(), '.'));
    VarispvCache* cache = varispv_cache_new();
    varispv_compiler_set_cache(compiler, cache);
    varispv_cache_free(cache);
    pthread_t threads[4], self = pthread_self();
    for (size_t each = 0; each < COUNT(threads); ++each) pthread_create(&threads[each], NULL, compile_often, compiler);
    for (size_t each = 0; each < COUNT(threads); ++each) pthread_join(threads[each], NULL);

    VarispvResult* text = varispv_preprocess(compiler, "a.hlsl", SOURCE, strlen(SOURCE), include, &self);
    HOLDS(strstr(varispv_result_text(text), "struct Item"));
    varispv_result_free(text);

    VarispvResult* module = compile(compiler, SOURCE);
    size_t count = 0;
    const uint32_t* words = varispv_result_words(module, &count);
    HOLDS(words[0] == 0x07230203 && !*varispv_result_messages(module, VARISPV_FORMAT_HUMAN));
    HOLDS(!strcmp(varispv_result_included(module, 0), "lib/values.hlsli") && !varispv_result_included(module, 1));
    diagnostics(compiler);
    reflection(words, count);
    mistakes(words, count);
    devices(compiler, words, count);
    varispv_result_free(module);
    varispv_compiler_free(compiler);
    return 0;
}
