//! Detects a file's encoding. `encoding_rs` does the decoding and knows byte-order marks; this file
//! covers only the cases that no library detects.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

/// Whether these bytes read the same in UTF-8 and Windows-1251, and are not UTF-16.
pub fn is_plain(bytes: &[u8]) -> bool {
    bytes.is_ascii() && memchr::memchr2(0, 4, bytes).is_none()
}

/// Whether the first line that is not plain has ended, so that no letter of it is cut in two.
pub fn shows_encoding(bytes: &[u8]) -> bool {
    let mut from_first = bytes.iter().skip_while(|byte| is_plain(&[**byte]));
    from_first.any(|byte| matches!(byte, b'\n' | b'\r'))
}

pub fn encoding_of(bytes: &[u8], is_start: bool) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let at_start = marked.or_else(|| utf16_without_mark(bytes)).filter(|_| is_start);
    at_start.unwrap_or_else(|| utf8_or_windows_1251(bytes))
}

/// Every other byte of Latin or Cyrillic text is 0 or 4. Detection libraries leave this form out.
fn utf16_without_mark(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.as_chunks::<2>().0;
    let is_high =
        |side| 2 * pairs.iter().filter(|it| matches!(it[side], 0 | 4)).count() > pairs.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|it| is_high(it.0)).map(|it| it.1)
}

/// Windows-1251 is seldom valid UTF-8, and damaged UTF-8 mostly is. `chardetng` is of no use on
/// texts as short as a board: even with its hint for Ukraine, it takes `ХО.` for KOI8-U and
/// `їжак` for ISO-8859-5.
fn utf8_or_windows_1251(bytes: &[u8]) -> &'static Encoding {
    // A pipe may have cut the last line's last letter.
    let lines = bytes.split_at(memchr::memrchr2(b'\n', b'\r', bytes).unwrap_or(0)).0;
    let text = String::from_utf8_lossy(if lines.is_ascii() { bytes } else { lines });
    let damaged = text.matches(char::REPLACEMENT_CHARACTER).count();
    let letters = text.chars().filter(|letter| !letter.is_ascii()).count();
    if 2 * damaged < letters.max(1) { UTF_8 } else { WINDOWS_1251 }
}
