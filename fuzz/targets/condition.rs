//! The condition parser. What it accepts must read back as it is printed.
#![no_main]

use varispv::{Condition, Origin};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(condition) = Condition::parse(text, Origin::NONE) {
        let printed = condition.to_string();
        assert_eq!(Condition::parse(&printed, Origin::NONE).map(|again| again.to_string()).ok(), Some(printed));
    }
});
