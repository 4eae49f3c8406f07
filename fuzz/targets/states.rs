#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for header in [&b"x = 0, y = 0, rule = /2/200\n"[..], b"[M2]\n#R LifeSuper\n"] {
        life_fuzz::read(&[header, bytes].concat(), None);
    }
});
