//! `--format`, which every command that reads or writes positions or moves takes.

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
