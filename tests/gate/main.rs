//! The gate, from outside: the feature manager, the builder, `check`, `requires` and `list`.

mod bad_input;
mod builder;
mod builtins;
mod commands;
mod coverage;
mod manager;
mod multi_target;
mod peers;
mod profiles;
mod rules;
mod support;
