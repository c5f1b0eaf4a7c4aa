//! Bytes to text, however a text editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

/// As much of the text as can be made out, for a reader that checks every word of it.
pub fn decode(bytes: &[u8]) -> String {
    try_decode(bytes).unwrap_or_else(|text| text)
}

/// The text with composed accents, plain spaces and `\n` at the end of each line. The error is what could be made of
/// a file that is not all in one encoding.
pub fn try_decode(bytes: &[u8]) -> Result<String, String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not marked as the end, since a truncated file may stop within a character.
    detector.feed(bytes, false);
    let (text, encoding, malformed) = detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes);
    // A crash can pad a file with zeros, and old tools end one with Ctrl+Z.
    let text = text.trim_end_matches(['\0', '\u{1a}', '\u{fffd}']);
    let mixed = encoding.is_single_byte() && bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    let misread = mixed || text.contains('\0') || malformed && text.contains('\u{fffd}');
    let plain = |c| match c {
        '\r' => Some('\n'),
        '\u{a0}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\0' | '\u{feff}' | '\u{200b}' => None,
        other => Some(other),
    };
    let text = text.replace("\r\n", "\n").chars().filter_map(plain).nfc().collect();
    if misread { Err(text) } else { Ok(text) }
}
