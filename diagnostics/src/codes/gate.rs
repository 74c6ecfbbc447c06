//! V0100 to V0299: the feature gate, profiles, and reading modules.

codes! {
    101 EXTENSION_NOT_PERMITTED "An extension is needed that the allow-list leaves out",
    102 ENVIRONMENT_TOO_OLD "A newer target environment is needed",
}
