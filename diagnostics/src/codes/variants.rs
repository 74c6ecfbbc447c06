//! V0300 to V0499: conditions, variants, linking and specializing.

codes! {
    301 BAD_CONDITION "A condition cannot be read",
}
