//! `--format`, which chooses the notations of positions and of moves.

use clap::Args;
use ihroteka::engine::notation::Formats;
use ihroteka::{Error, Variant};

#[derive(Debug, Args)]
pub struct FormatChoice {
    #[arg(long, value_name = "NAME")]
    format: Vec<String>,
}

impl FormatChoice {
    pub fn of(&self, variant: &Variant) -> Result<Formats, Error> {
        variant.formats(&self.format)
    }
}
