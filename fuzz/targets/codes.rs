//! Text as a share code, and then with a sound checksum, which a mutation would never keep. What
//! follows a zero byte is put in base 64, as a position or a word list is.
#![no_main]

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ihroteka::Playthrough;
use ihroteka::engine::rng::fingerprint;
use ihroteka_fuzz::{assert_keeps, assert_worded};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let (plain, inner) = text.split_once('\0').unwrap_or((&text, ""));
    let body = plain.to_owned() + &URL_SAFE_NO_PAD.encode(inner);
    for code in [&*text, &format!("{body}.1{:03x}", fingerprint(&body) & 0xfff)] {
        match Playthrough::from_share_code(code) {
            Ok(game) => assert_keeps(&game),
            Err(error) => assert_worded(&error),
        }
    }
});
