//! The characters that stand between words.

/// Any white space, the invisible characters that editors leave, and DOS's end-of-file mark.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}')
}

pub(super) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// What may stand between cells or words.
pub fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '|') || is_space(letter) || is_quote(letter)
}

/// A separator, or one of the brackets that programs print around lists.
pub fn is_separator_or_bracket(letter: char) -> bool {
    is_separator(letter) || matches!(letter, '[' | ']' | '(' | ')' | '{' | '}')
}
