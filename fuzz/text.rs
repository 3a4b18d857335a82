//! Levels, operations and manifests.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| derelict::dev::readers::text(bytes));
