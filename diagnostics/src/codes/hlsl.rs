//! V1000 and up: HLSL.

codes! {
    1001 BAD_TOKEN "Text that is no HLSL token",
}
