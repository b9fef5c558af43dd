//! Opens a saved game, for `play`, `replay` and `review`.

use std::path::Path;

use ihroteka::Playthrough;
use ihroteka::engine::play::MAX_RECORD;

use crate::app::console::{Failure, Source};

pub fn open_record(path: &Path) -> Result<Playthrough, Failure> {
    let source = Source::open(Some(path))?;
    let name = source.name.clone();
    let record = source.into_string(MAX_RECORD)?;
    Ok(Playthrough::from_record(&record).map_err(|error| name.locate(&error))?)
}
