//! Time as players read it.

/// `m:ss`, or `h:mm:ss` from an hour.
pub fn clock_text(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
