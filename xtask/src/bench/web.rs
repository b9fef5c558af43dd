//! The site's size, and its frame rate in Chromium.

use anyhow::Result;

use super::context::Bench;
use crate::web;

pub fn run(bench: &Bench) -> Result<()> {
    web::build(bench.shell, false)?;
    web::npm(bench.shell, "size")?;
    web::npm(bench.shell, "bench")
}
