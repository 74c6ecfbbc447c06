//// rescanning, pasting and stringizing
#define TWICE(x) ((x) + (x))
#define CAT(a, b) a##b
#define INDIRECT(a, b) CAT(a, b)
#define SELF (SELF_ + 1)
#define SELF_ 4
#define FIRST(a, ...) a
#define SUM(a, ...) a __VA_OPT__(+ FIRST(__VA_ARGS__))
#define EMPTY
#define TEXT(x) #x
[shader(TEXT(compute))] MAIN {
    int CAT(a, 1) = TWICE(TWICE(2));
    HOLDS(a1 == 8 && INDIRECT(SELF_, 2) == 42 && SELF == 5 && CAT(, 7) EMPTY == 7);
    HOLDS(SUM(1) == 1 && SUM(1, 2, 3) == 3 && __COUNTER__ + 1 == __COUNTER__);
}
//// conditions: -D A=3 -DB -U C -HV 2018 -fspv-target-env=vulkan1.2
#if A * 2 != 6 || !defined B || defined(C) || UNKNOWN || (0 && 1 / 0) || -1 < 0u || 'a' != 97
#error arithmetic
#elif __has_include("nothing.h") || __HLSL_VERSION != 2018 || __SPIRV_MINOR_VERSION__ != 5
#error macros
#elif __SHADER_TARGET_STAGE != __SHADER_STAGE_COMPUTE || __SHADER_TARGET_MINOR != 6 || !__VARISPV__ || !__spirv__
#error target
#endif
#if 0
  isn't lexed " nor #checked
#endif
MAIN {}
//// spliced lines: -Wno-comment
#define LONG(x) \
    (x + \
     1)
MAIN { in\
t v = LONG(1); // a comment \
  that goes on
    HOLDS(v == 2); }
//// faults
#error stop //~ V1005
#define TWO(a, b) a
int x = TWO(1); //~ V1004
#frobnicate //~ V1002
#include "nothing.h" //~ V1003
//// a pragma turns a warning off
MAIN {
    float4 v = 1;
#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-Wconversion"
    float a = v;
#pragma dxc diagnostic pop
    float b = v; //~ V1301
}
//// attributes can be asked for
#if !__has_cpp_attribute(fnvar::variant) || __has_cpp_attribute(vk::nothing)
#error
#endif
MAIN {}
//// a lone quote in skipped text hides no directive
#if 0
don't use data/*.bin
a 5" disk/*
'/' "/*" '"' /* a real comment
#endif
*/
#else
static const int kept = 1; /* the new path */
#endif
MAIN { HOLDS(kept == 1); }
//// a backslash joins the halves of an operator, and of a comment's end
MAIN {
    int n = 1; /* first *\
/ n += 10; /* second */
    -\
-n;
    n <\
<\
= 1;
    HOLDS(n == 20);
}
