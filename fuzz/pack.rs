//! Whole packs.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| derelict::dev::readers::pack(bytes));
