//! The fields of a spreadsheet's rows.

/// What separates the fields of this row. A spreadsheet pastes tabs, and saves semicolons where the
/// decimal mark is a comma, so a comma beside either of those is part of a field.
pub fn delimiter_in(row: &str) -> Option<u8> {
    [b'\t', b';', b','].into_iter().find(|delimiter| row.as_bytes().contains(delimiter))
}

/// The fields of each row, unquoted. A quoted field may span lines, and empty lines are no rows.
pub fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(delimiter);
    // Text in memory with rows of any length cannot fail to be read.
    format.from_reader(text.as_bytes()).into_records().flatten()
}
