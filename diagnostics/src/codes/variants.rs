//! V0300 to V0499: conditions, variants, linking and specializing.

codes! {
    301 BAD_CONDITION "A condition cannot be read",
    302 UNKNOWN_DEVICE_NAME "A target, feature, architecture or capability is not in the registry",
    303 BAD_SPEC_CONSTANT "A value does not fit its specialization constant",
    304 BAD_SUBGROUP_SIZE "A device cannot give the size of subgroups that is asked for",
    310 VARIANTS_UNRESOLVED "A shader has variants, but neither the extension nor a device is given",
    311 NEVER_CHOSEN "A variant can never be chosen",
    312 RECURSIVE_VARIANT "Variants call each other in a circle",
    313 ALWAYS_CHOSEN "Every device gets a variant, so its base is never used",
    320 BAD_TABLE "A CSV file of conditions cannot be read",
    321 NO_CONDITION "A linked variant has no condition",
    322 INCOMPATIBLE_INPUTS "Two inputs cannot share a module",
    323 UNRESOLVED_IMPORT "No input exports an imported name",
    324 DUPLICATE_SYMBOL "A module defines a name twice",
    325 UNKNOWN_INPUT "A condition is given for a module that is not being linked",
    340 NO_VARIANT_MATCHES "No variant matches the device",
    341 SEVERAL_VARIANTS_MATCH "More than one variant matches the device",
    342 BROKEN_MULTI_TARGET "A multi-target module breaks the extension's rules",
    343 DEVICE_LACKS "The device lacks a capability that the module needs",
}
