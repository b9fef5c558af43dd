//! `manual`: one manual page for the program and all its commands.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::usage::definition;
use crate::app::console::{Console, Exit, Outcome, output};

pub fn print(console: &Console) -> Outcome {
    let (program, mut out) = (definition(console), output());
    let page = Man::new(program.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    write_commands(&program, &mut out)?;
    page.render_extra_section(&mut out)?;
    out.flush()?;
    Ok(Exit::Done)
}

fn write_commands(outer: &Command, out: &mut impl Write) -> io::Result<()> {
    for command in outer.get_subcommands().filter(|command| command.get_name() != "help") {
        let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        Roff::new().control("SH", [name.as_str()]).text([roman(about)]).to_writer(out)?;
        let own = command.clone().mut_args(|argument| {
            let is_shared = argument.is_global_set();
            argument.hide(is_shared)
        });
        let (page, mut sections) = (Man::new(own), Vec::new());
        page.render_synopsis_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        out.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())?;
        write_commands(command, out)?;
    }
    Ok(())
}
