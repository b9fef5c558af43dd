//! Packs the module as xz, which is a fifth smaller than what a host's gzip makes of it.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};

/// A module larger than this is a quick build, whose size does not matter.
const MAX_PACKED_WELL: usize = 4 << 20;

/// Writes `MODULE.wasm.xz` beside `MODULE.wasm`.
pub fn pack(module: &Path) -> Result<()> {
    let bytes = fs::read(module)?;
    let mut options = XzOptions::with_preset(0);
    if bytes.len() <= MAX_PACKED_WELL {
        options = XzOptions::with_preset(9);
        let lzma = &mut options.lzma_options;
        // A browser allocates the whole dictionary. Wasm's bytes are not aligned, hence `pb`.
        (lzma.dict_size, lzma.lc, lzma.pb, lzma.nice_len) = (2 << 20, 4, 0, 273);
    }
    options.check_type = CheckType::Crc32;
    let mut writer = XzWriter::new(File::create(module.with_extension("wasm.xz"))?, options)?;
    writer.write_all(&bytes)?;
    writer.finish()?;
    Ok(())
}
