#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| life_fuzz::read(bytes, Some(life_formats::Format::Pbm)));
